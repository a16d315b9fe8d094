static void paintAll(const Image& on, uint32_t ink) {
  uint32_t words = on._width * on._height / 2u, pattern = ink * 0x10001;
  //! with: initDisplay
  if (isIndexed(on)) words /= 4, pattern = uint8_t(ink | ink >> 8) * 0x1010101u;
  //! end
  Word* to = reinterpret_cast<Word*>(on._buffer);
  const Word* const end = to + words;
#ifdef __thumb__
  // Storing six registers at once takes 7 cycles instead of 12, but GCC never chooses to.
  if (words % 128 == 0) {
    register uint32_t a asm("r1") = pattern, b asm("r2") = a, c asm("r3") = a;
    register uint32_t d asm("r4") = a, e asm("r5") = a, f asm("r6") = a;
    do {
      // GCC takes each line for 4 bytes when it chooses branches, so the blank ones give the size.
      asm volatile(".rept 21\n stmia %0!, {r1-r6}\n .endr\n stmia %0!, {r1, r2}\n\n\n\n\n\n\n"
                   : "+l"(to)
                   : "r"(a), "r"(b), "r"(c), "r"(d), "r"(e), "r"(f)
                   : "memory");
    } while (to != end);
  }
#endif
  while (to != end) *to++ = pattern;
}
