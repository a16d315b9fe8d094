// One piece of a text, read before any is printed. An object that holds characters, such as a
// FixedText, becomes a pointer, since a copy at each step would fill the stack.
__attribute__((always_inline)) inline const char* textPiece(const char* text) {
  return text;
}

template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
__attribute__((always_inline)) inline Integer textPiece(Integer value) {
  return value;
}
