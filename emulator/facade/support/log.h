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

// Whatever converts to a string, such as a NumberText, takes the first form.
template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
inline void logValue(Integer value) {
  const Digits digits(static_cast<int64_t>(value));
  SerialUSB.print(digits.text);
}

inline void log() {
  SerialUSB.print("\n");
}

template <typename Value, typename... Rest>
inline void log(Value value, Rest... rest) {
  logValue(value);
  log(rest...);
}
