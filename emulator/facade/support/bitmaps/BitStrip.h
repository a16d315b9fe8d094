// One byte of each visible row of a bitmap. Shifting it up and masking it leaves the visible bits
// at the top of a word.
struct BitStrip {
  const uint8_t* from;
  int fromStride, toStride, rows;
  uint32_t shift, mask, ink;
};
