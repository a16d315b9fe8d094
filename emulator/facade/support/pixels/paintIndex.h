// Sets the indexed pixel at y * width + x.
__attribute__((always_inline)) inline void paintIndex(uint8_t* bytes, uint32_t place, uint32_t ink) {
  uint8_t& pair = bytes[place >> 1];
  pair = place & 1 ? (pair & 0xf0) | ink >> 8 : (pair & 0x0f) | ink;
}
