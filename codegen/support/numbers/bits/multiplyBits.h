#ifdef __ARM_ARCH_6M__
// A rough product settles the rounding unless it lies just below a midpoint, or on one. Only then
// are the low bits of the exact product worked out.
GBTS_ASSEMBLY uint64_t multiplyBits(uint64_t, uint64_t) {
  asm(R"(.syntax unified
      push  {r0-r7, lr}
      lsrs  r4, r1, #20
      lsrs  r5, r3, #20
      movs  r7, #3
      lsls  r7, #8
      subs  r4, r7
      subs  r5, r7
      adds  r6, r4, r5
      mov   ip, r6          // the sign, and the sum of the exponents
      orrs  r4, r5
      lsls  r4, #21
      lsrs  r4, #30
      bne   5f              // one is beyond 2^-255 to 2^257
4:    lsls  r7, #23         // 2^31, the implied bit
      lsls  r1, #11
      lsrs  r4, r0, #21
      orrs  r1, r4
      orrs  r1, r7
      lsls  r0, #11
      lsls  r3, #11
      lsrs  r4, r2, #21
      orrs  r3, r4
      orrs  r3, r7
      lsls  r2, #11)" GBTS_ROUGH_PRODUCT R"(
      mov   r3, ip
      bmi   1f
      adds  r0, r0
      adcs  r1, r1
      subs  r3, #1
1:    ldr   r2, 8f
      adds  r3, r2
      subs  r2, r0, #1
      lsls  r2, #21
      lsrs  r2, #25
      cmp   r2, #0x3f
      beq   3f
      add   sp, #16
2:    lsls  r3, #20
      lsls  r2, r1, #21
      lsrs  r1, #11
      lsrs  r0, #11         // the carry is the bit to round by
      adcs  r0, r2
      adcs  r1, r3
      pop   {r4-r7, pc}

3:    mov   ip, r3
      pop   {r4-r7}         // the product's low 48 bits, as a signed distance from the midpoint
      muls  r5, r6
      muls  r7, r4
      adds  r5, r7
      lsrs  r7, r4, #16
      uxth  r4, r4
      lsrs  r3, r6, #16
      uxth  r6, r6
      movs  r2, r7
      muls  r2, r3
      adds  r5, r2
      muls  r7, r6
      muls  r3, r4
      muls  r4, r6
      adds  r7, r3
      lsrs  r2, r4, #16
      adds  r7, r2
      lsrs  r2, r7, #16
      adds  r5, r2
      mov   r3, ip
      lsrs  r0, #11
      lsls  r0, #11
      lsls  r5, #16
      bmi   2b
      orrs  r7, r4
      lsls  r7, #16
      lsls  r2, r0, #20     // a tie goes to the even side
      orrs  r5, r7
      orrs  r5, r2
      beq   2b
      movs  r2, #1
      lsls  r2, #10
      adds  r0, r2
      b     2b

5:    ldr   r6, 9f
      lsls  r4, r1, #1
      lsrs  r4, #21
      lsls  r5, r3, #1
      lsrs  r5, #21
      cmp   r4, r6
      bhi   7f
      cmp   r5, r6
      bhi   7f              // NaN or infinite
      movs  r6, r4
      muls  r6, r5
      beq   1f
      adds  r4, r5          // carry on if the product is sure to be normal too
      lsrs  r5, r4, #10
      beq   7f
      adds  r4, #3
      lsrs  r4, #10
      cmp   r4, #3
      bhs   7f
      b     4b
1:    lsls  r6, r1, #1
      orrs  r6, r0
      beq   6f
      lsls  r6, r3, #1
      orrs  r6, r2
      bne   7f
6:    eors  r1, r3          // zero times a finite number
      lsrs  r1, #31
      lsls  r1, #31
      movs  r0, #0
      b     0f
7:    sub   sp, #4
      bl    %c0
      add   sp, #4
0:    add   sp, #16
      pop   {r4-r7, pc}
      .balign 4
8:    .word 513
9:    .word 2046)" ::"i"(multiplyAnyBits));
}
#else
inline uint64_t multiplyBits(uint64_t a, uint64_t b) { return multiplyAnyBits(a, b); }
#endif
