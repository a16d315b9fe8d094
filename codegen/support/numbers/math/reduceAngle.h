// Takes a multiple of pi/2 from the magnitude of a finite x, leaving at most about pi/4 either way,
// and adds it to `quarters`.
GBTS_INLINE Wide reduceAngle(Double x, uint32_t& quarters) {
  const uint32_t high = x.bits() >> 32, low = x.bits();
  const uint32_t power = Ieee::exponentField(x.bits()) - 1022;
  if (power > 15) return reduceExactly(x, quarters);
  // x in units of 2^-17, and then how many quarter turns that is.
  const uint32_t top = 1u << 31 | high << 11 | low >> 21, coarse = top >> (15 - power);
  const uint32_t crossed = ((coarse >> 16) * 0x836e >> 16) + ((coarse & 0xffff) * 0xa2f9 >> 16);
  const uint32_t count = ((coarse >> 16) * 0xa2f9 + crossed + 0x10000) >> 17;
  // x - count * pi/2 in units of 2^-63. What overflows cancels out.
  const uint32_t last = count * 0xc234 + (count * 0xc4c6 >> 16);
  const uint32_t middle = count * 0x2168 + (last >> 16);
  const uint64_t taken = joinWords(count * 0xc90fdaa2 + (middle >> 16), middle << 16 | (last & 0xffff));
  const uint32_t upper = (1u << 20 | high << 12 >> 12) << (10 + power) | low >> (22 - power);
  const int64_t rest = joinWords(upper, low << (10 + power)) - taken;
  const uint64_t size = rest < 0 ? -rest : rest;
  // Near a multiple of pi/2, too few significant bits are left.
  if (uint32_t(size >> 32) >> 25 == 0) return reduceExactly(x, quarters);
  quarters += count;
  return Wide::scaled(size + size, 0, rest < 0);
}
