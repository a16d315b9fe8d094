__attribute__((always_inline)) inline void fillColumn(uint8_t* top, int stride, int rows,
                                                      uint32_t color) {
  forEachRow(top, stride, rows, [=](uint8_t* pixel) __attribute__((always_inline)) {
    *reinterpret_cast<uint16_t*>(pixel) = color;
  });
}
