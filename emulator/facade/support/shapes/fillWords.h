__attribute__((always_inline)) inline void fillWords(Word* to, const Word* end, uint32_t pattern) {
  if ((end - to) & 1) *to++ = pattern;
  if (to == end) return;
  do {
    to[0] = to[1] = pattern;
    to += 2;
  } while (to != end);
}
