// Takes the nearest multiple of pi/2 from the magnitude of any finite double, and adds it to
// `quarters`. Only 192 bits of 2/pi matter: earlier ones give whole turns, and later ones are too
// small.
__attribute__((noinline)) inline Wide reduceExactly(uint64_t bits, uint32_t& quarters) {
  static const uint32_t TWO_OVER_PI[] = {
      0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599,
      0x3c439041, 0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c,
      0xfe1deb1c, 0xb129a73e, 0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639,
      0x835339f4, 0x9c845f8b, 0xbdf9283b, 0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f,
      0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d, 0x7527bac7, 0xebe5f17b, 0x3d0739f7,
      0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046};
  const Wide x = Wide::fromBits(bits & ~Ieee::MINUS);
  if (x.exponent < 0) return x;
  const uint32_t skipped = x.exponent + 9, count = skipped % 32;
  const uint32_t upper = x.high >> 11, lower = x.high << 21 | x.low >> 11;
  // The angle in turns, as a fraction of 2^192 with its lowest word first.
  uint32_t turns[6];
  uint64_t carry = 0;
  const uint32_t* from = TWO_OVER_PI + skipped / 32 + 6;
  for (uint32_t& digit : turns) {
    from--;
    const uint32_t part = from[0] << count | from[1] >> 1 >> (31 - count);
    const uint64_t low = fullProduct(part, lower) + uint32_t(carry);
    digit = low;
    carry = fullProduct(part, upper) + uint32_t(carry >> 32) + uint32_t(low >> 32);
  }
  quarters += (turns[5] + (1u << 29)) >> 30;
  const uint32_t isOver = int32_t(turns[5] << 2) >> 31;
  // No double is so near a multiple that the first two words are 0.
  Wide rest = Wide::scaled(joinWords((turns[5] ^ isOver) << 2 >> 2, turns[4] ^ isOver), 2, isOver);
  const uint64_t more =
      afterPoint({joinWords(turns[3] ^ isOver, turns[2] ^ isOver), -62 - rest.exponent});
  rest.high |= more >> 32;
  rest.low |= more;
  return rest * WIDE_HALF_PI;
}
