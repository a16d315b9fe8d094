// Visits the set bits in the first `columns` of each row of a bitmap.
template <typename Visit>
inline void forEachSetBit(const uint8_t* bitmap, int columns, const Visit& visit) {
  const int rowBytes = (bitmap[0] + 7) >> 3, rows = bitmap[1];
  const uint8_t* bytes = bitmap + 2;
  for (int row = 0; row < rows; row++, bytes += rowBytes) {
    for (int start = 0; start < columns; start += 8) {
      uint32_t bits = uint32_t(bytes[start >> 3]) << 24;
      for (int column = start; bits != 0 && column < columns; column++, bits <<= 1) {
        if (bits >> 31) visit(column, row);
      }
    }
  }
}
