// Skips what JavaScript counts as white space, in UTF-8.
inline const char* afterBlanks(const char* text) {
  for (;;) {
    const uint8_t first = text[0];
    if (first == ' ' || (first >= '\t' && first <= '\r')) {
      text++;
    } else if (first == 0xc2 && uint8_t(text[1]) == 0xa0) {
      text += 2;
    } else {
      if (first >> 4 != 0xe) return text;
      const uint32_t code = (first & 0xf) << 12 | (text[1] & 0x3f) << 6 | (text[2] & 0x3f);
      const bool isBlank = code == 0x1680 || code - 0x2000 <= 0xa || code - 0x2028 <= 1 ||
                           code == 0x202f || code == 0x205f || code == 0x3000 || code == 0xfeff;
      if (!isBlank) return text;
      text += 3;
    }
  }
}
