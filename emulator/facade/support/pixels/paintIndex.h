// Sets the indexed pixel at y * width + x.
__attribute__((always_inline)) inline void paintIndex(uint8_t* bytes, uint32_t place, uint32_t ink) {
  const uint32_t pair = bytes[place >> 1];
  if (place & 1) bytes[place >> 1] = pair >> 4 << 4 | ink >> 8;
  else bytes[place >> 1] = (pair & 15) | ink;
}
