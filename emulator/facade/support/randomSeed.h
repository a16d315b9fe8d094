inline void randomSeed(uint32_t seed) {
  if (seed != 0) randomState = seed;
}
