// Frees every cell from `mark` on.
__attribute__((noinline)) inline void releaseFrom(PoolWord* mark) {
#ifdef GBTS_POOL_PROBE
  GBTS_POOL_PROBE(poolTop - pool);
#endif
  PoolWord* const end = poolTop;
  poolTop = mark;
#ifdef __thumb__
  // Four registers at once take 5 cycles instead of 8, but GCC never chooses to.
  if (end - mark >= 12) {
    asm volatile("eor r4, r4\n mov r5, r4\n mov r6, r4\n mov r3, r4\n"
                 "1: stmia %0!, {r3-r6}\n stmia %0!, {r3-r6}\n stmia %0!, {r3-r6}\n cmp %0, %1\n bls 1b"
                 : "+l"(mark)
                 : "r"(end - 12)
                 : "r3", "r4", "r5", "r6", "cc", "memory");
  }
#endif
  // Through `volatile`, so that this does not become a call of the toolchain's bytewise memset.
  for (volatile PoolWord* at = mark; at != end;) *at++ = 0;
  guardFreeSpace();
}
