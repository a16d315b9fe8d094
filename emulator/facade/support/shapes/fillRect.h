// As in the library, a negative height reaches upwards from y, and 0 fills two rows.
static void fillRect(const Image& on, int16_t x, int16_t y, int16_t width, int16_t height) {
  int top = y, rows = height;
  if (height < 0) top += height + 1, rows = -height;
  if (height == 0) top--, rows = 2;
  fillBox(on, x, top, width, rows, penInk());
}
