// Horner's rule on fractions of 2^64, from the highest power's term down: c0 + x (c1 + x (...)),
// or c0 - x (c1 - x (...)) if the signs alternate. The last term is at least 2^-32.
#ifdef __ARM_ARCH_6M__
template <bool Alternates>
__attribute__((naked, noinline)) uint64_t powerSeries(uint64_t, const uint64_t*, const uint64_t*) {
  asm(R"(.syntax unified
      push  {r0, r1, r4-r7, lr}
      mov   lr, r3
      lsrs  r6, r1, #16
      uxth  r7, r1
      ldmia r2!, {r0, r1}
      cmp   r1, #0
      bne   2f
1:    lsrs  r3, r0, #16     // while the sum's high word is 0, three products are enough
      uxth  r4, r0
      muls  r4, r6
      lsrs  r4, #16
      movs  r5, r3
      muls  r5, r7
      lsrs  r5, #16
      muls  r3, r6
      adds  r3, r4
      adds  r3, r5
      ldmia r2!, {r0, r1}
      movs  r4, #0
    .if %c0
      subs  r0, r3
      sbcs  r1, r4
    .else
      adds  r0, r3
      adcs  r1, r4
    .endif
      beq   1b
2:    mov   ip, r2
      ldr   r2, [sp]
      ldr   r3, [sp, #4])" GBTS_ROUGH_PRODUCT R"(
      mov   r2, ip
      ldmia r2!, {r4, r5}
    .if %c0
      subs  r0, r4, r0
      sbcs  r5, r1
      movs  r1, r5
    .else
      adds  r0, r4
      adcs  r1, r5
    .endif
      cmp   r2, lr
      bne   2b
      add   sp, #8
      pop   {r4-r7, pc})" ::"i"(int(Alternates)));
}
#else
template <bool Alternates>
uint64_t powerSeries(uint64_t x, const uint64_t* term, const uint64_t* end) {
  uint64_t sum = *term++;
  while (term != end) {
    const uint64_t product = roughProduct(sum, x);
    sum = Alternates ? *term++ - product : *term++ + product;
  }
  return sum;
}
#endif
