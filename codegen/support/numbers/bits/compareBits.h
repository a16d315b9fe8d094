// Negative if a < b, 0 if they are equal, and positive if a > b or either is NaN.
inline int32_t compareAnyBits(uint64_t a, uint64_t b) {
  if (Ieee::isInvalid(a) || Ieee::isInvalid(b)) return 1;
  if (a == b || Ieee::isZero(a | b)) return 0;
  return (a < b) != bool((a | b) >> 63) ? -1 : 1;
}

#ifdef __ARM_ARCH_6M__
// High words that differ settle it, unless both are zeros' or one is not finite.
GBTS_ASSEMBLY int32_t compareBits(uint64_t, uint64_t) {
  asm(R"(.syntax unified
      push  {r4-r6, lr}
      lsls  r4, r1, #1
      asrs  r5, r4, #21
      adds  r5, #1
      beq   3f
      lsls  r6, r3, #1
      asrs  r5, r6, #21
      adds  r5, #1
      beq   3f
      movs  r5, r1
      eors  r5, r3
      beq   2f
      bmi   1f
      subs  r0, r1, r3
      asrs  r1, #31         // negative numbers are in the reverse order
      eors  r0, r1
      subs  r0, r1
      pop   {r4-r6, pc}
1:    orrs  r4, r6
      beq   3f
      asrs  r0, r1, #31
      adds  r0, r0
      adds  r0, #1
      pop   {r4-r6, pc}
2:    cmp   r0, r2
      bne   3f
      movs  r0, #0
      pop   {r4-r6, pc}
3:    bl    %c0
      pop   {r4-r6, pc})" ::"i"(compareAnyBits));
}
#else
inline int32_t compareBits(uint64_t a, uint64_t b) { return compareAnyBits(a, b); }
#endif
