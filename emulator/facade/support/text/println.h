template <typename... Values>
inline void println(Values... values) {
  print(values..., "\n");
}
