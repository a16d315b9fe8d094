#ifdef __ARM_ARCH_6M__
// The smaller operand's mantissa is lined up and added to the larger operand as it is, with its
// exponent still in place. Most sums leave that exponent alone, and need only rounding.
GBTS_ASSEMBLY uint64_t addBits(uint64_t, uint64_t) {
  asm(R"(.syntax unified
      push  {r4-r7, lr}
      lsls  r4, r1, #1
      lsls  r5, r3, #1
      cmp   r4, r5
      bhs   1f
      movs  r6, r0          // put the larger high word in r1
      movs  r0, r2
      movs  r2, r6
      movs  r6, r1
      movs  r1, r3
      movs  r3, r6
      movs  r5, r4
      lsls  r4, r1, #1
1:    lsrs  r4, #21
      lsrs  r5, #21
      cmp   r5, #54
      bls   8f              // zero, or so small that the sum may be subnormal
      adds  r6, r4, #2
      lsrs  r6, #11
      bne   9f              // NaN, infinite, or so large that the sum may be
      subs  r5, r4, r5
      lsrs  r6, r3, #20
      subs  r6, #1
      lsls  r6, #20
      subs  r3, r6          // r3:r2 is the mantissa, to be negated if the signs differ
      eors  r6, r1
      bpl   1f
      movs  r6, r3
      movs  r3, #0
      negs  r2, r2
      sbcs  r3, r6
1:    movs  r6, #32
      subs  r6, r5
      bmi   7f
      movs  r7, r2          // shift it right into r3:r2:r7
      lsls  r7, r6
      lsrs  r2, r5
      movs  r4, r3
      lsls  r4, r6
      orrs  r2, r4
      asrs  r3, r5
2:    lsrs  r4, r1, #20
      adds  r0, r2
      adcs  r1, r3
      lsrs  r5, r1, #20
      cmp   r5, r4
      bne   5f
3:    lsls  r7, #1          // round by r7
      bcc   0f
4:    bne   1f
      lsrs  r2, r0, #1      // a tie goes to the even side
      bcc   0f
1:    adds  r0, #1
      bcc   0f
      adds  r1, #1
0:    pop   {r4-r7, pc}

5:    cmp   r3, #0
      blt   6f
      lsls  r2, r1, #31     // the sum grew by one bit
      adds  r4, #1
      lsls  r4, #20
      subs  r1, r4
      lsrs  r1, #1
      adds  r1, r4
      lsrs  r0, #1
      orrs  r0, r2
      bcc   0b
      cmp   r7, #0
      b     4b

6:    subs  r4, #1          // the difference lost leading bits
      lsls  r5, r4, #20
      subs  r1, r5
      bgt   1f
      beq   10f
      movs  r1, #0          // the high words were equal, and the low word was smaller
      negs  r0, r0
      movs  r5, #1
      lsls  r5, #11
      eors  r4, r5
10:   cmp   r0, #0
      bne   1f
      cmp   r7, #0
      beq   0b
1:    lsrs  r5, r1, #15
      bne   1f
      lsls  r1, #5          // five bits at a time
      lsrs  r5, r0, #27
      orrs  r1, r5
      lsls  r0, #5
      lsrs  r5, r7, #27
      orrs  r0, r5
      lsls  r7, #5
      subs  r4, #5
      b     1b
1:    subs  r4, #1
      adds  r7, r7
      adcs  r0, r0
      adcs  r1, r1
      lsrs  r5, r1, #20
      beq   1b
      lsls  r4, #20
      adds  r1, r4
      b     3b

7:    cmp   r5, #54         // a shift of more than 32 bits
      bhi   0b
      subs  r5, #32
      adds  r6, #32
      movs  r7, r3
      lsls  r7, r6
      movs  r4, r2
      lsrs  r4, r5
      orrs  r7, r4
      lsls  r2, r6
      beq   1f
      movs  r4, #1
      orrs  r7, r4
1:    asrs  r3, r5
      movs  r2, r3
      asrs  r3, #31
      b     2b

8:    cmp   r4, #108
      bhi   0b              // too small to matter
      orrs  r4, r0
      orrs  r4, r2
      lsls  r5, r1, #1
      orrs  r4, r5
      bne   9f
      ands  r1, r3          // two zeros
      b     0b
9:    sub   sp, #4
      bl    %c0
      pop   {r3-r7, pc})" ::"i"(addAnyBits));
}
#else
inline uint64_t addBits(uint64_t a, uint64_t b) { return addAnyBits(a, b); }
#endif
