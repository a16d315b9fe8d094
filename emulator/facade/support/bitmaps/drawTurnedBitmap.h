static void drawTurnedBitmap(const Image& on, int8_t x, int8_t y, const uint8_t* bitmap,
                             uint8_t rotation, uint8_t flip) {
  if (rotation == 0 && flip == 0) return drawBitmap(on, x, y, bitmap);
  const int width = bitmap[0], height = bitmap[1];
  forEachSetBit(bitmap, width, [&](int column, int row) {
    // After each quarter turn, x is the next of these distances to a side, and y the one after.
    const int sides[] = {column, row, width - 1 - column, height - 1 - row};
    const int dx = sides[rotation & 3], dy = sides[(rotation + 1) & 3];
    plot(on, int8_t(x + (flip & 1 ? width - 1 - dx : dx)), int8_t(y + (flip & 2 ? height - dy : dy)),
         penInk());
  });
}
