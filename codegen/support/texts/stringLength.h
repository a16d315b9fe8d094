// Counts UTF-16 units, as JavaScript does: a character of four bytes takes two.
inline int32_t stringLength(const char* text) {
  int32_t length = 0;
  for (; *text != '\0'; text++) {
    const uint8_t first = *text;
    length += first >= 0xf0 ? 2 : (first & 0xc0) != 0x80;
  }
  return length;
}
