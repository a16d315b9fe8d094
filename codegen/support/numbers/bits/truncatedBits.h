// The low 64 bits of the whole part, in two's complement. They are 0 for NaN and the infinities.
inline uint64_t truncatedBits(uint64_t bits) {
  const int32_t power = Ieee::exponentField(bits) - 1075;
  if (power < -52 || power > 63) return 0;
  const uint64_t digits = (bits & (Ieee::IMPLIED - 1)) | Ieee::IMPLIED;
  const uint64_t size = power < 0 ? digits >> -power : digits << power;
  return bits >> 63 ? -size : size;
}
