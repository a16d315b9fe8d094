// Scaling by the largest value keeps the squares in range. The sum is Kahan's.
inline Double hypotOfAll(const Double* values, int32_t count) {
  Double largest = 0.0, sum = 0.0, error = 0.0;
  for (int32_t at = 0; at < count; at++) {
    const Double size = fabs(values[at]);
    if (size.bits() == Ieee::ENDLESS) return Infinity;
    if (size.bits() > largest.bits()) largest = size;
  }
  if (!isTruthy(largest)) return largest;
  for (int32_t at = 0; at < count; at++) {
    const Double share = values[at] / largest, term = share * share - error, next = sum + term;
    error = next - sum - term;
    sum = next;
  }
  return sqrt(sum) * largest;
}

template <typename... Numbers>
inline Double hypot(Double a, Double b, Double c, Numbers... more) {
  const Double values[] = {a, b, c, Double(more)...};
  return hypotOfAll(values, 3 + sizeof...(more));
}

// The same steps, less those that do nothing for two values.
inline Double hypot(Double a, Double b) {
  const bool isFirst = fabs(a).bits() > fabs(b).bits();
  const Double larger = fabs(isFirst ? a : b), smaller = fabs(isFirst ? b : a);
  if (smaller.bits() == Ieee::ENDLESS || Ieee::isZero(larger.bits())) return smaller;
  const Double share = smaller / larger;
  return sqrt(share * share + 1.0) * larger;
}
