// Thumb instructions that multiply r1:r0 by r3:r2 as fractions of 2^64, into r1:r0, using r2 to r7.
// Of the sixteen products of 16-bit parts, a3 b3 down to a0 b0, they leave out the six least and
// the low halves of the next four, so the result is up to 7 too small. The last one sets the flags.
#define GBTS_ROUGH_PRODUCT                                                          \
  "\n lsrs r4, r1, #16; uxth r1, r1; lsrs r5, r3, #16; uxth r3, r3"                 \
  "\n lsrs r6, r2, #16; uxth r2, r2; muls r2, r4; lsrs r2, #16"    /* a3 b0 */      \
  "\n movs r7, r6; muls r7, r1; lsrs r7, #16; adds r2, r7"         /* a2 b1 */      \
  "\n muls r6, r4; adds r2, r6"                                    /* a3 b1 */      \
  "\n lsrs r6, r0, #16; uxth r0, r0; muls r0, r5; lsrs r0, #16"    /* a0 b3 */      \
  "\n movs r7, r6; muls r7, r3; lsrs r7, #16; adds r0, r7"         /* a1 b2 */      \
  "\n muls r6, r5; adds r0, r6"                                    /* a1 b3 */      \
  "\n movs r6, r4; muls r6, r5; muls r4, r3; muls r5, r1; muls r3, r1"              \
  "\n movs r1, #0; adds r0, r2; adcs r6, r1; adds r0, r3; adcs r6, r1"              \
  "\n lsls r2, r4, #16; lsrs r1, r4, #16; adds r0, r2; adcs r1, r6"                 \
  "\n lsls r2, r5, #16; lsrs r5, #16; adds r0, r2; adcs r1, r5\n"
