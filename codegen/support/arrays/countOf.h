template <typename Array>
GBTS_INLINE int32_t countOf(const Array& array) {
  return int32_t(array.end() - array.begin());
}
