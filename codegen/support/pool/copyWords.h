// Copies at least one word, upwards, so the target may overlap the source from below.
GBTS_INLINE void copyWords(PoolWord* target, const PoolWord* source, uint32_t bytes) {
  const PoolWord* const end = reinterpret_cast<const PoolWord*>(uintptr_t(source) + bytes);
#ifdef __thumb__
  PoolWord value;
  asm volatile("1: ldmia %1!, {%2}\nstmia %0!, {%2}\ncmp %1, %3\nbne 1b"
               : "+l"(target), "+l"(source), "=&l"(value)
               : "r"(end)
               : "cc", "memory");
#else
  while (source != end) *target++ = *source++;
#endif
}
