// Frees every cell from `mark` on.
__attribute__((noinline)) inline void releaseFrom(PoolWord* mark) {
#ifdef GBTS_POOL_PROBE
  GBTS_POOL_PROBE(poolTop - pool);
#endif
  PoolWord* const end = poolTop;
  poolTop = mark;
  // Through `volatile`, so that this does not become a call of the toolchain's bytewise memset.
  volatile PoolWord* at = mark;
  for (uint32_t fours = uint32_t(end - mark) / 4; fours > 0; fours--, at += 4) {
    at[0] = 0;
    at[1] = 0;
    at[2] = 0;
    at[3] = 0;
  }
  while (at != end) *at++ = 0;
  guardFreeSpace();
}
