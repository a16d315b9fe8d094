// Takes a multiple of pi/2 from the magnitude of a double, leaving at most about pi/4 either way,
// and adds it to `quarters`. The rest is in units of 2^-63. A rest of 0 says that this cannot be
// done precisely: the number is too large, or too near such a multiple.
GBTS_INLINE int64_t reduceQuickly(uint64_t bits, uint32_t& quarters) {
  const uint32_t high = bits >> 32, low = bits, shift = Ieee::exponentField(bits) - 1012;
  if (shift - 5 > 20) return 0;
  // The number in units of 2^-17, and then how many quarter turns that is.
  const uint32_t mantissa = 1u << 20 | high << 12 >> 12;
  const uint32_t coarse = (mantissa << 11 | low >> 21) >> (25 - shift);
  const uint32_t crossed = ((coarse >> 16) * 0x836e >> 16) + ((coarse & 0xffff) * 0xa2f9 >> 16);
  const uint32_t count = ((coarse >> 16) * 0xa2f9 + crossed + 0x10000) >> 17;
  // count * pi/2. What overflows cancels out.
  const uint32_t last = count * 0xc234 + (count * 0xc4c6 >> 16);
  const uint32_t middle = count * 0x2168 + (last >> 16);
  const uint64_t rest =
      joinWords(mantissa << shift | low >> (32 - shift), low << shift) -
      joinWords(count * 0xc90fdaa2 + (middle >> 16), middle << 16 | (last & 0xffff));
  if (uint32_t((int32_t(rest >> 32) >> 25) + 1) < 2) return 0;
  quarters += count;
  return rest;
}
