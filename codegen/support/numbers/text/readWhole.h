// Reads the digits of a whole number in a radix from 2 to 36, and moves past them.
inline Double readWhole(const char*& text, uint32_t radix) {
  if (radix == 10) return readDecimal(text, true);
  if (digitValue(*text) >= radix) return NaN;
  // Exact up to 2^53, and correctly rounded beyond that if the radix is a power of two.
  const Wide scale = Wide::scaled(radix, 64);
  Wide sum = Wide::scaled(0, 0);
  for (; digitValue(*text) < radix; text++) sum = sum * scale + Wide::scaled(digitValue(*text), 64);
  return Double::fromBits(sum.bits());
}
