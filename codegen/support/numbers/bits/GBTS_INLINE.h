// The console returns a struct through memory, so wrappers must vanish even when size comes first.
#define GBTS_INLINE __attribute__((always_inline)) inline
