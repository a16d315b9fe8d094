// A draw modulo a limit below 2^15, with no division. The inverse is 2^(16 + bits) / limit, where
// 2^bits < limit < 2^(bits + 1). Two estimates of the quotient leave less than twice the limit.
inline uint32_t randomBelow(uint32_t limit, uint32_t inverse, uint32_t bits) {
  uint32_t rest = nextRandom();
  rest -= ((rest >> 15) * inverse >> 1 >> bits) * limit;
  rest -= (rest * (inverse >> 1) >> 15 >> bits) * limit;
  return rest >= limit ? rest - limit : rest;
}

inline int32_t randomBelow(int32_t limit) {
  return limit == 0 ? 0 : int32_t(nextRandom()) % limit;
}

inline int32_t randomBetween(int32_t low, int32_t limit) {
  return low >= limit ? low : uint32_t(low) + randomBelow(uint32_t(limit) - low);
}

// A constant limit picks its cheapest form while compiling.
__attribute__((always_inline)) inline int32_t random(int32_t limit) {
  if (!__builtin_constant_p(limit) || limit <= 0) return randomBelow(limit);
  if ((limit & (limit - 1)) == 0) return nextRandom() & (limit - 1);
  if (limit > 0x8000) return randomBelow(limit);
  const int bits = 31 - __builtin_clz(limit);
  return randomBelow(limit, (0x10000u << bits) / limit, bits);
}

__attribute__((always_inline)) inline int32_t random(int32_t low, int32_t limit) {
  if (!__builtin_constant_p(low) || !__builtin_constant_p(limit)) return randomBetween(low, limit);
  return low >= limit ? low : uint32_t(low) + random(uint32_t(limit) - low);
}
