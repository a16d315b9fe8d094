inline void printPieces(const char* text) {
  while (*text != '\0') {
    // In UTF-8, the first byte tells how many more follow, each with six bits.
    uint32_t code = uint8_t(*text++);
    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
    if (more > 0) code &= 0x3f >> more;
    for (; more > 0; more--) code = code << 6 | (*text++ & 0x3f);
    printCharacter(code);
  }
}

inline void printPieces(bool value) {
  printPieces(value ? "true" : "false");
}

template <typename Integer>
inline void printPieces(Integer value) {
  const Digits digits(static_cast<int64_t>(value));
  printPieces(digits.text);
}

template <typename First, typename Second, typename... Rest>
inline void printPieces(First first, Second second, Rest... rest) {
  printPieces(first);
  printPieces(second, rest...);
}

template <typename... Values>
__attribute__((always_inline)) inline void print(const Values&... values) {
  printPieces(textPiece(values)...);
}
