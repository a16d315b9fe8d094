inline void initDisplay(uint16_t width, uint16_t height, int mode) {
  gb.display.init(width, height, ::ColorMode(mode));
}
