// Keeps the compiler from warning about a test that always goes one way. It would see
// through a constexpr function.
template <typename T>
inline T valueOf(T value) {
  return value;
}
