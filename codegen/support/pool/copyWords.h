// Copies upwards, so the target may overlap the source from below.
__attribute__((noinline)) inline void copyWords(PoolWord* target, const PoolWord* source, uint32_t count) {
#ifdef __thumb__
  // Three registers at once take 8 cycles instead of 12, but GCC never chooses to.
  asm volatile(".syntax unified\n b 2f\n"
               "1: ldmia %1!, {r3-r5}\n stmia %0!, {r3-r5}\n ldmia %1!, {r3-r5}\n stmia %0!, {r3-r5}\n"
               "2: subs %2, #6\n bcs 1b\n adds %2, #6\n beq 4f\n"
               "3: ldmia %1!, {r3}\n stmia %0!, {r3}\n subs %2, #1\n bne 3b\n"
               "4: .syntax divided"
               : "+l"(target), "+l"(source), "+l"(count)
               :
               : "r3", "r4", "r5", "cc", "memory");
#else
  for (; count > 0; count--) *target++ = *source++;
#endif
}
