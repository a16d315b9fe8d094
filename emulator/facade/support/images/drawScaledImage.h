static void drawScaledImage(const Image& on, int16_t x, int16_t y, Sprite& image, int16_t width,
                            int16_t height) {
  if (width == image.width && height == image.height) return drawImage(on, x, y, image);
  image.animate();
  const int left = max(x, 0), top = max(y, 0), firstRow = image.frame * image.height;
  // Once the library has clipped the left or the top, it forgets the opposite side, and rows run on
  // into the next. Where that would pass the buffer's end, this clips instead.
  const int right = min(x + abs(width), on._width), bottom = min(y + abs(height), on._height);
  int columns = (x < 0 ? x + abs(width) : right) - left;
  int rows = (y < 0 ? y + abs(height) : bottom) - top;
  int capacity = on._width * on._height;
  if (isIndexed(on)) capacity = 160 * 128;  //! with: initDisplay
  if ((top + rows - 1) * on._width + left + columns > capacity) {
    columns = right - left, rows = bottom - top;
  }
  if (columns <= 0 || rows <= 0) return;

  const bool isClipped = columns == right - left && rows == bottom - top;
  if (isClipped && abs(width) == image.width && abs(height) == image.height) {
    const int down = height < 0 ? -1 : 1, row = firstRow + (height < 0 ? image.height - 1 : 0);
    if (width > 0) copyPixels<1>(on, x, y, image, 0, row, width, image.height, -1);
    else copyPixels<-1>(on, x, y, image, -width - 1, row, -width, image.height, down);
    return;
  }
  const Stretch across(image.width, width, left - x);
  Stretch down(image.height, height, top - y);
  for (int start = top * on._width + left; rows > 0; rows--, start += on._width, down.next()) {
    stretchRow(on, start, columns, image, firstRow + down.at, across);
  }
}
