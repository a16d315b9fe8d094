// The UTF-16 unit at an index, as in JavaScript, of a text held as UTF-8.
inline int32_t charCodeAt(const char* text, int32_t index) {
  for (;; index--) {
    int32_t code = uint8_t(*text++);
    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
    if (more > 0) code &= 0x3f >> more;
    for (; more > 0; more--) code = code << 6 | (*text++ & 0x3f);
    if (code > 0xffff && index-- == 0) return 0xd7c0 + (code >> 10);
    if (index == 0) return code > 0xffff ? 0xdc00 + (code & 0x3ff) : code;
  }
}
