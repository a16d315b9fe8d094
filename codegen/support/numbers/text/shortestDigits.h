// Writes the fewest digits that read back as x, which is finite and not 0; of several, the nearest.
// Gives the place of the point.
inline int32_t shortestDigits(char* out, Double x, int32_t& count) {
  // Whatever lies between the midpoints to the neighbours reads back as x. A power of two has its
  // lower neighbour at half the distance, and a midpoint itself goes to the even side.
  const Magnitude size(x.bits());
  const uint64_t middle = size.mantissa << 2;
  const bool isLopsided = size.mantissa == Ieee::IMPLIED && size.power > -1074;
  const bool ownsEnds = size.mantissa % 2 == 0;
  LeadingDigits high, exact, low;
  int32_t point = high.read(middle + 2, size.power - 2, -999);
  exact.read(middle, size.power - 2, point);
  low.read(middle - (isLopsided ? 1 : 2), size.power - 2, point);

  int32_t roomBelow = 0, roomAbove = 0;
  for (count = 1;; count++) {
    const int32_t digit = exact.digits[count - 1];
    out[count - 1] = '0' + digit;
    roomBelow = roomBelow * 10 + digit - low.digits[count - 1];
    roomAbove = roomAbove * 10 + high.digits[count - 1] - digit;
    const bool mayCut = roomBelow > 0 || (ownsEnds && low.length <= count);
    const bool mayRaise = roomAbove > 1 || (roomAbove == 1 && (ownsEnds || high.length > count));
    if (!mayCut && !mayRaise) continue;
    const int32_t next = exact.digits[count];
    const bool isNearerAbove = next > 5 || (next == 5 && (exact.length > count + 1 || digit % 2));
    if (mayRaise && (!mayCut || isNearerAbove)) incrementDigits(out, count);
    break;
  }
  if (out[0] == '0') memmove(out, out + 1, --count), point--;
  return point;
}
