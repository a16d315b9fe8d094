inline void fillCircle(const Image& on, int16_t x, int16_t y, int16_t radius) {
  fillRoundRect(on, x - radius, y - radius, 2 * radius + 1, 2 * radius + 1, radius);
}
