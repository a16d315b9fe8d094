// An ink is the library's 16-bit pen. On an RGB565 image it is a colour. On an indexed one, its low
// byte is ORed into an even pixel's byte and its high byte into an odd pixel's.
__attribute__((always_inline)) inline uint32_t penInk() {
  return uint16_t(Image::color.c);
}
