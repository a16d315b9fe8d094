inline void logValue(const char* text) {
  // A string holds NUL as the two bytes C0 80.
  while (const char* nul = strchr(text, 0xc0)) {
    SerialUSB.write(text, nul - text);
    SerialUSB.write(uint8_t(0));
    text = nul + 2;
  }
  SerialUSB.print(text);
}

inline void logValue(bool value) {
  logValue(value ? "true" : "false");
}

template <typename Integer>
inline void logValue(Integer value) {
  const Digits digits(static_cast<int64_t>(value));
  SerialUSB.print(digits.text);
}

inline void logPieces() {
  SerialUSB.print("\n");
}

template <typename Value, typename... Rest>
inline void logPieces(Value value, Rest... rest) {
  logValue(value);
  logPieces(rest...);
}

template <typename... Values>
__attribute__((always_inline)) inline void log(const Values&... values) {
  logPieces(textPiece(values)...);
}
