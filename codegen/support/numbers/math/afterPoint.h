// The first 64 bits after the point of the magnitude times 2^power.
inline uint64_t afterPoint(const Wide& x, int32_t power = 0) {
  const int32_t count = x.exponent + power;
  return count <= -64 || count >= 64 ? 0 : count < 0 ? x.fraction >> -count : x.fraction << count;
}
