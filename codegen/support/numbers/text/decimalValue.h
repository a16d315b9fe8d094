// The double nearest to 0.DIGITS * 10^point. The first digit is not 0, and a '.' is skipped.
inline Double decimalValue(const char* digits, const char* end, int32_t point) {
  if (point > 309) return Infinity;
  if (point < -323) return 0.0;
  uint64_t leading = 0;
  int32_t power = point;
  for (const char* at = digits; at != end && point - power < 19; at++) {
    if (*at != '.') leading = leading * 10 + (*at - '0'), power--;
  }
  Wide guess = Wide::scaled(leading, 64);
  if (power != 0) {
    const Wide scale = wholePower(Wide::scaled(10, 64), power < 0 ? -power : power);
    guess = power < 0 ? guess / scale : guess * scale;
  }
  // The guess is off by less than 2^-56 of itself, which is enough unless a midpoint is near.
  const Wide margin = guess.timesTwoTo(-56);
  const uint64_t below = (guess - margin).bits();
  if (below == (guess + margin).bits()) return Double::fromBits(below);

  const Magnitude size(below);
  ExactDigits midpoint(2 * size.mantissa + 1, size.power - 1);
  int32_t order = point - midpoint.point;
  for (const char* at = digits; at != end && order == 0; at++) {
    if (*at != '.') order = *at - '0' - midpoint.next();
  }
  if (order == 0) order = midpoint.hasOnlyZerosLeft() ? below % 2 : -1;
  return Double::fromBits(below + (order > 0));
}
