inline void collectBetweenFrames() {
#ifdef GBTS_POOL_PROBE
  GBTS_POOL_PROBE(poolTop - pool);
#endif
  if (poolTop > pool + poolWords / 3) collectAll();
}
