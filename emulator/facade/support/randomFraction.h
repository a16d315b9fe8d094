// Two draws give the 53 bits of a number from 0 up to 1.
inline gbts::Double randomFraction() {
  const uint64_t high = nextRandom();
  const uint32_t low = nextRandom();
  return gbts::Double::fromBits(gbts::Wide::scaled(high << 22 | low >> 9, 11).bits());
}
