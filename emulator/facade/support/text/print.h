inline void print(const char* text) {
  while (*text != '\0') {
    // In UTF-8, the first byte tells how many more follow, each with six bits.
    uint32_t code = uint8_t(*text++);
    int more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : code >= 0xc0 ? 1 : 0;
    if (more > 0) code &= 0x3f >> more;
    for (; more > 0; more--) code = code << 6 | (*text++ & 0x3f);
    printCharacter(code);
  }
}

inline void print(bool value) {
  print(value ? "true" : "false");
}

// Whatever converts to a string, such as a NumberText, takes the first form.
template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
inline void print(Integer value) {
  const Digits digits(static_cast<int64_t>(value));
  print(digits.text);
}

template <typename First, typename Second, typename... Rest>
inline void print(First first, Second second, Rest... rest) {
  print(first);
  print(second, rest...);
}
