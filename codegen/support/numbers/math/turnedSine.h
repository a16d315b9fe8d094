GBTS_PURE uint64_t turnedSineOfAny(uint64_t bits, uint32_t quarters) {
  if (Ieee::isSpecial(bits)) return Ieee::INVALID;
  const Wide angle = reduceExactly(bits, quarters);
  return wideSine(angle, quarters).bits();
}

// The sine of a double's magnitude plus some quarter turns. These are wideSine's steps, in words.
GBTS_PURE uint64_t turnedSine(uint64_t bits, uint32_t quarters) {
  uint64_t size = reduceQuickly(bits, quarters);
  if (size == 0) return turnedSineOfAny(bits, quarters);
  if (int64_t(size) < 0) {
    size = -size;
    // The sine is odd, and the cosine even.
    if (quarters % 2 == 0) quarters += 2;
  }
  size += size;
  uint32_t field = (quarters & 2) << 10 | 1021;
  uint64_t sum = sineSeries(size, quarters & 1);
  if (quarters % 2 == 0) {
    for (; int64_t(size) >= 0; field--) size += size;
    sum = roughProduct(sum, size);
    if (int64_t(sum) >= 0) sum += sum, field--;
  }
  return Ieee::rounded(field, sum >> 32, sum);
}
