// Whether an ink that was made for RGB565 would spill into the other pixel of an indexed pair.
__attribute__((always_inline)) inline bool smears(uint32_t ink) {
  return ink != (ink >> 8 & 15) * 0x110;
}
