// An estimate of 1 / sqrt(x) gives the root 12 bits at a time. Each rest is small, so the bits that
// overflow while it is worked out do not matter.
GBTS_PURE uint64_t rootBits(uint64_t bits) {
  uint32_t high = bits >> 32, low = bits;
  if (high - 0x100000 >= 0x7fe00000) {
    if (Ieee::isZero(bits) || bits == Ieee::ENDLESS) return bits;
    if (bits > Ieee::ENDLESS) return Ieee::INVALID;
    return rootBits(multiplyBits(bits, Ieee::UNIT + (54ull << 52))) - (27ull << 52);
  }
  // The result's exponent field, less the 1 that its top bit adds.
  const uint32_t field = (high + (1021 << 20)) >> 21;
  // x is from 1/4 up to 1. `top` has its first 32 bits after the point, and `low` bits 23 to 54.
  uint32_t top = 1u << 31 | high << 11 | low >> 21, guess;
  // A line through each half of that range gives a first guess at 1 / sqrt(x).
  if (high << 11 >> 31) {
    top >>= 1;
    guess = 2588 - ((top >> 20) * 147 >> 8);
  } else {
    low <<= 1;
    guess = 1830 - ((top >> 22) * 207 >> 8);
  }
  // Two steps of Newton's method, from 10 bits after the point to 15.
  guess = guess * (((3u << 29) - (guess * guess >> 6) * (top >> 17)) >> 14) >> 16;
  const uint32_t coarse = (top >> 11) * guess;
  const uint32_t factor = (3u << 30) - ((coarse >> 10) * guess >> 1);
  const int32_t inverse = (factor >> 11) * guess >> 15;
  // The root to 15 bits, and then to 27.
  uint32_t root = ((factor >> 16) * (coarse >> 15) >> 16) + 1;
  root = (root << 12) + ((int32_t(top - 4 * root * root) >> 5) * inverse >> 16);

  uint32_t rest = low - root * root;
  const int32_t second = (int32_t(rest) >> 15) * inverse >> 16;
  rest = (rest << 12) - 2 * root * second - (second * second >> 12);
  const int32_t third = (int32_t(rest) >> 15) * inverse >> 16;
  rest = (rest << 12) - 2 * root * third;
  // That makes 63 bits, within 8 of the truth. The last 10 only round.
  const int32_t fourth = ((int32_t(rest) >> 15) * inverse >> 16) + 512;
  const int32_t tail = second * 16384 + third * 4 + (fourth >> 10);
  uint64_t result = joinWords((field << 20) + (root >> 6), root << 26) + int64_t(tail);
  if (uint32_t(fourth + 8) << 22 >> 26 == 0) {
    // So near a midpoint, only its square can tell the side.
    result -= (fourth & 512) == 0;
    const uint64_t midpoint = 2 * (result - (uint64_t(field) << 52)) + 1;
    result += int64_t(midpoint * midpoint - (uint64_t(low) << 54)) < 0;
  }
  return result;
}
