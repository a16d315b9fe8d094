// The line takes one pixel for each step along its longer axis, from the lower end. After i steps,
// the other coordinate has moved ceil((i * rise - length / 2) / length), which clipping solves for i.
static void drawLine(const Image& on, int16_t x0, int16_t y0, int16_t x1, int16_t y1) {
  struct Axis {
    int start, distance, size, step;
  };
  const Axis x = {x0, x1 - x0, on._width, 1}, y = {y0, y1 - y0, on._height, on._width};
  const bool isSteep = abs(y.distance) > abs(x.distance);
  Axis along = isSteep ? y : x, across = isSteep ? x : y;
  if (along.distance < 0) {
    along.start += along.distance, along.distance = -along.distance;
    across.start += across.distance, across.distance = -across.distance;
  }
  const int length = along.distance, rise = abs(across.distance), half = length >> 1;
  const int sideStep = across.distance < 0 ? -across.step : across.step;
  // How far the other coordinate moves before it enters the image, and before it leaves.
  const int enters = across.distance < 0 ? across.start - across.size + 1 : -across.start;
  const int leaves = enters + across.size;
  if (enters > rise || leaves <= 0) return;
  int first = max(-along.start, 0), last = min(along.size - 1 - along.start, length), moved = 0;
  if (enters > 0) first = max(first, int(((enters - 1u) * length + half) / rise) + 1);
  if (leaves <= rise) last = min(last, int(((leaves - 1u) * length + half) / rise));
  if (first > last) return;
  if (first > 0) moved = (uint32_t(first) * rise + length - 1 - half) / length;
  const LineWalk walk = {
    (along.start + first) * along.step + across.start * across.step + moved * sideStep,
    last - first + 1, along.step, sideStep, half - first * rise + moved * length, rise, length,
  };
  if (isIndexed(on)) return walkIndexes(walk, bytesOf(on), penInk());  //! with: initDisplay
  walkColors(walk, bytesOf(on), penInk());
}
