// Visits one or more rows, four to a turn of the loop.
template <typename Visit>
__attribute__((always_inline)) inline void forEachRow(uint8_t* row, int stride, int rows,
                                                      const Visit& visit) {
  if (rows & 1) visit(row), row += stride;
  if (rows & 2) visit(row), row += stride, visit(row), row += stride;
  if ((rows >>= 2) == 0) return;
  do {
    visit(row), row += stride;
    visit(row), row += stride;
    visit(row), row += stride;
    visit(row), row += stride;
  } while (--rows != 0);
}
