static void drawScaledBitmap(const Image& on, int8_t x, int8_t y, const uint8_t* bitmap,
                             int8_t scale) {
  // The library draws this size twice, and on an indexed image the two ways differ.
  if (scale == 1 && isIndexed(on)) drawBitmap(on, x, y, bitmap);  //! with: initDisplay
  forEachSetBit(bitmap, columnsDrawn(bitmap[0]), [&](int column, int row) {
    fillBox(on, int8_t(x + column * scale), int8_t(y + row * scale), scale, scale, penInk());
  });
}
