template <typename... Values>
inline void printAt(int16_t x, int16_t y, Values... values) {
  gb.display.setCursor(x, y);
  print(values...);
}
