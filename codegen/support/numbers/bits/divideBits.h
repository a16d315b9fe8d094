#ifdef __ARM_ARCH_6M__
// In this range no ratio of two doubles lies on a midpoint, so one bit settles the rounding.
GBTS_ASSEMBLY uint64_t divideBits(uint64_t, uint64_t) {
  asm(R"(.syntax unified
      push  {r4-r6, lr}
      lsrs  r4, r1, #20
      lsrs  r5, r3, #20
      movs  r6, #3
      lsls  r6, #8
      subs  r4, r6
      subs  r5, r6
      subs  r6, r4, r5      // the sign, and the difference of the exponents
      orrs  r4, r5
      lsls  r4, #21
      lsrs  r4, #30
      bne   2f              // one is beyond 2^-255 to 2^257
      movs  r5, #1
      lsls  r5, #29         // both mantissas get 62 bits
      lsls  r1, #12
      lsrs  r1, #3
      lsrs  r4, r0, #23
      orrs  r1, r4
      orrs  r1, r5
      lsls  r0, #9
      lsls  r3, #12
      lsrs  r3, #3
      lsrs  r4, r2, #23
      orrs  r3, r4
      orrs  r3, r5
      lsls  r2, #9
      lsrs  r5, #19
      adds  r6, r5
      cmp   r0, r2
      mov   r4, r1
      sbcs  r4, r3
      bhs   1f
      adds  r0, r0
      adcs  r1, r1
      subs  r6, #1
1:    bl    %c0
      subs  r6, #2
      lsls  r6, #20
      lsls  r2, r1, #21
      lsrs  r1, #11
      lsrs  r0, #11
      adcs  r0, r2
      adcs  r1, r6
      pop   {r4-r6, pc}
2:    bl    %c1
      pop   {r4-r6, pc})" ::"i"(ratioBits), "i"(divideAnyBits));
}
#else
inline uint64_t divideBits(uint64_t a, uint64_t b) { return divideAnyBits(a, b); }
#endif
