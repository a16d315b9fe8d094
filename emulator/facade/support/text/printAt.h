template <typename... Values>
inline void printPiecesAt(int16_t x, int16_t y, Values... values) {
  gb.display.setCursor(x, y);
  print(values...);
}

template <typename... Values>
__attribute__((always_inline)) inline void printAt(int16_t x, int16_t y, const Values&... values) {
  printPiecesAt(x, y, textPiece(values)...);
}
