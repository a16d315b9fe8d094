// The size of a cell, with its header.
constexpr uint32_t wordsFor(uint32_t bytes) {
  return 1 + (bytes + sizeof(PoolWord) - 1) / sizeof(PoolWord);
}
