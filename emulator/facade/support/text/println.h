template <typename... Values>
__attribute__((always_inline)) inline void println(const Values&... values) {
  print(values..., "\n");
}
