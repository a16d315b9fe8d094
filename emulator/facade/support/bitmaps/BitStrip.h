// The visible rows of a bitmap.
struct BitStrip {
  const uint8_t* from;
  int fromStride, toStride, rows;
  uint32_t ink;
};
