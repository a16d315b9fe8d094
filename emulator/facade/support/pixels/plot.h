static void plot(const Image& on, uint32_t x, uint32_t y, uint32_t ink) {
  paintPixel(on, x, y, ink);
}
