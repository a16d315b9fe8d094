template <typename T>
GBTS_INLINE Span<T> makeArray(int32_t length) {
  // No pool holds this many, and the size in bytes cannot overflow.
  const uint32_t count = uint32_t(length) < 0x10000 ? length : 0x10000;
  void* const items = newCell(wordsFor(count * sizeof(T)), ElementLayout<T>::value);
  return Span<T>(static_cast<T*>(items), length);
}
