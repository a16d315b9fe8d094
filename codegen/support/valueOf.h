// Hides from the compiler where a value comes from. It would see through a constexpr function.
template <typename T>
inline T valueOf(T value) {
  return value;
}
