// An array whose length is only known when the game runs.
template <typename T>
struct Span {
  T* data;
  int32_t length;

  Span() = default;
  constexpr Span(decltype(nullptr)) : data(nullptr), length(0) {}
  constexpr Span(T* data, int32_t length) : data(data), length(length) {}
  template <size_t Length>
  constexpr Span(T (&array)[Length]) : data(array), length(Length) {}
  template <typename Writable, typename = decltype(static_cast<T*>((Writable*)nullptr))>
  constexpr Span(Span<Writable> other) : data(other.data), length(other.length) {}

  __attribute__((always_inline)) T& operator[](int32_t index) const { return data[index]; }
  T* begin() const { return data; }
  T* end() const { return data + length; }
  uintptr_t tag() const { return reinterpret_cast<uintptr_t>(data); }
  static Span null() { return Span(reinterpret_cast<T*>(uintptr_t(1)), 0); }
  template <typename Other>
  constexpr bool operator==(Span<Other> other) const { return data == other.data; }
  template <typename Other>
  constexpr bool operator!=(Span<Other> other) const { return data != other.data; }
  constexpr bool operator==(Span other) const { return data == other.data; }
  constexpr bool operator!=(Span other) const { return data != other.data; }
};
