// Keeps the compiler from warning about a test that always goes one way.
template <typename T>
constexpr T valueOf(T value) {
  return value;
}
