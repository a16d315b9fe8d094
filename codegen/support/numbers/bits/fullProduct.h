// The core multiplies only 32 bits by 32 into 32.
#ifdef __ARM_ARCH_6M__
GBTS_ASSEMBLY uint64_t fullProduct(uint32_t, uint32_t) {
  asm(R"(.syntax unified
      lsrs  r2, r0, #16
      uxth  r0, r0
      lsrs  r3, r1, #16
      uxth  r1, r1
      mov   ip, r4
      movs  r4, r0
      muls  r0, r1
      muls  r4, r3
      muls  r3, r2
      muls  r2, r1
      lsrs  r1, r4, #16
      lsls  r4, #16
      adds  r0, r4
      adcs  r1, r3
      lsrs  r3, r2, #16
      lsls  r2, #16
      adds  r0, r2
      adcs  r1, r3
      mov   r4, ip
      bx    lr)");
}
#else
inline uint64_t fullProduct(uint32_t a, uint32_t b) { return uint64_t(a) * b; }
#endif
