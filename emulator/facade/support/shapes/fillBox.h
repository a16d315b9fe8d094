// Fills the part of a box that lies on the image. It is no library call, and has no quirk.
static void fillBox(const Image& on, int x, int y, int width, int height, uint32_t ink) {
  const int columns = columnsOf(on), stride = 2 * columns;
  if (y < 0) height += y, y = 0;
  height = min(height, rowsOf(on) - y);
  if (x < 0) width += x, x = 0;
  width = min(width, columns - x);
  if (width <= 0 || height <= 0) return;
  if (isIndexed(on)) return fillIndexedBox(on, x, y, x + width - 1, height, ink);  //! with: initDisplay
  uint8_t* top = bytesOf(on) + y * stride + 2 * x;
  if (x & 1) fillColumn(top, stride, height, ink), top += 2, width--;
  if (width & 1) fillColumn(top + 2 * (width - 1), stride, height, ink);
  if (width > 1) fillWordColumns(top, stride, height, width >> 1, ink * 0x10001);
}
