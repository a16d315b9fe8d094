// Where a byte of UTF-8 sorts in UTF-16, which has U+E000 and up after the surrogates. C0 starts NUL.
inline int32_t byteRank(uint8_t first) {
  return first == 0xc0 ? 1 : first == 0xee || first == 0xef ? 2 * first + 64 : 2 * first;
}

inline int32_t compareText(const char* a, const char* b) {
  while (*a == *b && *a != '\0') a++, b++;
  return byteRank(*a) - byteRank(*b);
}
