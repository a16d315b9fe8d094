static void smearSpan(uint8_t* row, uint32_t first, uint32_t last, uint32_t ink) {
  for (uint32_t x = first; x <= last; x++) paintIndex(row, x, ink);
}
