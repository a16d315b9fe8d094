// As in the library, a negative height reaches upwards from y, and 0 draws two pixels.
static void drawFastVLine(const Image& on, uint16_t x, int16_t y, int16_t height) {
  const uint32_t columns = columnsOf(on);
  if (x >= columns) return;
  int top = y, end = y + height;
  if (height <= 0) top = height < 0 ? end + 1 : y - 1, end = y + 1;
  if (top < 0) top = 0;
  const int rows = min(end, rowsOf(on)) - top;
  if (rows <= 0) return;
  //! with: initDisplay
  if (isIndexed(on)) {
    const uint32_t ink = x & 1 ? penInk() >> 8 : penInk(), kept = x & 1 ? 0xf0 : 0x0f;
    return maskColumn<uint8_t>(bytesOf(on) + (top * columns + x) / 2, columns / 2, rows, ink, kept);
  }
  //! end
  fillColumn(bytesOf(on) + 2 * (top * columns + x), 2 * columns, rows, penInk());
}
