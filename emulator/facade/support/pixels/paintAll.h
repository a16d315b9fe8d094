static void paintAll(const Image& on, uint32_t ink) {
  uint32_t words = on._width * on._height / 2u, pattern = ink * 0x10001;
  if (isIndexed(on)) words /= 4, pattern = uint8_t(ink | ink >> 8) * 0x1010101u;  //! with: initDisplay
  Word* to = reinterpret_cast<Word*>(on._buffer);
#ifdef __thumb__
  // Storing four registers at once takes five cycles instead of eight. GCC never chooses it.
  register uint32_t a asm("r2") = pattern, b asm("r3") = a, c asm("r4") = a, d asm("r5") = a;
  for (; words >= 40; words -= 40) {
    asm volatile(".rept 10\n stmia %0!, {r2, r3, r4, r5}\n .endr"
                 : "+l"(to)
                 : "r"(a), "r"(b), "r"(c), "r"(d)
                 : "memory");
  }
#endif
  while (words-- > 0) *to++ = pattern;
}
