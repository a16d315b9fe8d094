static void fillColorSpan(uint8_t* row, uint32_t first, uint32_t last, uint32_t pattern) {
  uint16_t* const pixels = reinterpret_cast<uint16_t*>(row);
  pixels[first] = pixels[last] = pattern;
  Word* const pairs = reinterpret_cast<Word*>(row);
  fillWords(pairs + (first + 1) / 2, pairs + (last + 1) / 2, pattern);
}
