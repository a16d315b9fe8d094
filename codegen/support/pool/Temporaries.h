// Frees, at the end of its scope, all that was made in the pool since its start.
struct Temporaries {
  PoolWord* const mark;

  GBTS_INLINE Temporaries() : mark(poolTop) {}
  GBTS_INLINE ~Temporaries() {
    if (poolTop != mark) releaseFrom(mark);
  }
};
