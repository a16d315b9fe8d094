// Squares and multiplies, which is exact while 64 bits hold the result. The count is not 0.
inline Wide wholePower(const Wide& x, uint32_t count) {
  Wide result = x;
  for (int32_t at = 30 - leadingZeros(count); at >= 0; at--) {
    result = result * result;
    if (count >> at & 1) result = result * x;
  }
  return result;
}
