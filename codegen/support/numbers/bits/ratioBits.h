// rest / divisor * 2^63, with the lowest bit set if it is inexact. The divisor has 62 bits, and the
// ratio is from 1 up to 2.
#ifdef __ARM_ARCH_6M__
// Long division with digits of 13 bits. A 16-bit reciprocal gives each digit, at most 2 too small,
// and the next digit makes up for that.
GBTS_ASSEMBLY uint64_t ratioBits(uint64_t, uint64_t) {
  asm(R"(.syntax unified
      push  {r4-r7, lr}
      lsrs  r5, r3, #8      // r4 becomes 2^77 / divisor: a line, then two steps of Newton
      mvns  r5, r5
      movs  r4, #6
      lsls  r4, #20
      adds  r4, r5
      movs  r6, #241
      muls  r4, r6
      lsrs  r4, #20
      movs  r6, r5
      muls  r6, r4
      lsrs  r6, #11
      muls  r4, r6
      lsrs  r4, #20
      muls  r5, r4
      lsrs  r5, #11
      muls  r4, r5
      lsrs  r4, #14
      mov   r6, sp
      subs  r6, #20
      mov   ip, r6          // the loop ends when five digits are on the stack
      lsrs  r5, r1, #15     // the first digit has two bits less
      muls  r5, r4
      lsrs  r5, #19
      lsls  r1, #11
      lsrs  r6, r0, #21
      lsls  r0, #11
      b     2f
1:    lsrs  r5, r1, #15
      muls  r5, r4
      lsrs  r5, #17
      lsls  r1, #13
      lsrs  r6, r0, #19
      lsls  r0, #13
2:    orrs  r1, r6
      push  {r5}
      uxth  r6, r2          // take digit * divisor from the rest
      muls  r6, r5
      lsrs  r7, r2, #16
      muls  r7, r5
      muls  r5, r3
      subs  r0, r6
      sbcs  r1, r5
      lsls  r6, r7, #16
      lsrs  r7, #16
      subs  r0, r6
      sbcs  r1, r7
      cmp   sp, ip
      bne   1b
      pop   {r4-r7}
      subs  r4, #1
1:    adds  r4, #1          // correct the last digit
      subs  r0, r2
      sbcs  r1, r3
      bcs   1b
      adds  r2, r0
      adcs  r3, r1
      pop   {r1}            // join the digits
      lsls  r1, #13
      adds  r1, r7
      lsls  r1, #7
      lsls  r5, #13
      adds  r4, r5
      lsls  r0, r6, #26
      lsrs  r6, #6
      adds  r0, r4
      adcs  r1, r6
      orrs  r2, r3
      beq   1f
      movs  r2, #1
      orrs  r0, r2
1:    pop   {r4-r7, pc})");
}
#else
inline uint64_t ratioBits(uint64_t rest, uint64_t divisor) {
  uint64_t bits = 0;
  for (int32_t count = 0; count < 64; count++) {
    bits <<= 1;
    if (rest >= divisor) rest -= divisor, bits++;
    rest <<= 1;
  }
  return bits | (rest != 0);
}
#endif
