// The console returns a struct through memory, so wrappers must vanish even when size comes first.
// In a build that is not optimised, forcing them inline would only slow the compiler down.
#ifdef __OPTIMIZE__
#define GBTS_INLINE __attribute__((always_inline)) inline
#else
#define GBTS_INLINE inline
#endif
