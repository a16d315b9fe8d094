// Rounds to a whole number: its magnitude goes up if the part after the point exceeds a share of 1.
// The share is over 2^32, and is given for positive and for negative numbers.
inline uint64_t wholeBits(uint64_t bits, uint32_t positiveShare, uint32_t negativeShare) {
  const int32_t power = Ieee::exponentField(bits) - 1023;
  if (power >= 52 || Ieee::isZero(bits)) return bits;
  const uint64_t after = power < 0 ? shiftSticky(bits << 11 | Ieee::MINUS, -1 - power)
                                   : bits << (12 + power);
  const bool goesUp = (uint32_t(after >> 32) | (uint32_t(after) != 0)) >
                      (bits >> 63 ? negativeShare : positiveShare);
  if (power < 0) return (bits & Ieee::MINUS) | (goesUp ? Ieee::UNIT : 0);
  const uint64_t one = Ieee::IMPLIED >> power;
  return (bits & -one) + (goesUp ? one : 0);
}
