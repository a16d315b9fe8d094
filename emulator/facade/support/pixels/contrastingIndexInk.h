// The pen that the library's clear() leaves on an indexed image.
inline uint32_t contrastingIndexInk(uint32_t ink) {
  static const uint8_t indexes[] = {7, 10, 11, 9, 5, 4, 8, 0, 6, 3, 1, 2, 14, 15, 12, 13};
  return indexes[ink >> 8] * 0x110;
}
