static void fillBox(int x, int y, int width, int height, Color color) {
  const int left = x < 0 ? 0 : x;
  const int right = x + width > 80 ? 80 : x + width;
  const int bottom = y + height > 64 ? 64 : y + height;
  for (int row = y < 0 ? 0 : y; row < bottom; row++) {
    uint16_t* pixels = gb.display._buffer + row * 80;
    for (int column = left; column < right; column++) pixels[column] = uint16_t(color);
  }
}
