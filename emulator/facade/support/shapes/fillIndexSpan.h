__attribute__((always_inline)) inline void fillIndexSpan(uint8_t* row, uint32_t first, uint32_t last,
                                                         uint32_t pattern) {
  Word* to = reinterpret_cast<Word*>(row) + first / 8;
  Word* const end = reinterpret_cast<Word*>(row) + last / 8;
  const uint32_t kept = (*end ^ pattern) & (indexesFrom + 1)[last & 7];
  *to ^= (*to ^ pattern) & indexesFrom[first & 7];
  while (to != end) *++to = pattern;
  *end ^= kept;
}
