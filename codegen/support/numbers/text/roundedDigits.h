// Writes the leading digits of a finite x, rounding a half up, and gives the place of the point.
// `count` is the number of digits in all, or with `isFixed` of those after the point. It becomes
// the number written.
inline int32_t roundedDigits(char* out, Double x, int32_t& count, bool isFixed) {
  const Magnitude size(x.bits());
  if (size.mantissa == 0) return count = 0, 1;
  ExactDigits digits(size.mantissa, size.power);
  if (isFixed) count += digits.point;
  if (count < 0) return count = 0, 1;
  for (int32_t at = 0; at < count; at++) out[at] = '0' + digits.next();
  if (digits.next() < 5 || incrementDigits(out, count) == 0) return digits.point;
  if (count == 0) count = 1;
  return digits.point + 1;
}
