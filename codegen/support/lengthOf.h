template <typename T, size_t Length>
constexpr int32_t lengthOf(T (&)[Length]) {
  return Length;
}
