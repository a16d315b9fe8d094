// Visits only the tiles that show.
template <typename Tile>
void drawTiles(const Image& on, const Tile* tiles, uint32_t count, uint16_t columns,
               const Sprite& tileset, int32_t scrollX, int32_t scrollY) {
  if (scrollX <= -on._width || scrollY <= -on._height) return;
  const int width = tileset.width, height = tileset.height;
  const uint32_t firstColumn = scrollX < 0 ? 0 : uint32_t(scrollX) / width;
  const uint32_t firstRow = scrollY < 0 ? 0 : uint32_t(scrollY) / height;
  if (firstColumn >= columns || firstRow >= count / columns) return;
  const int left = int(firstColumn) * width - scrollX;
  const Tile* row = tiles + firstRow * columns;
  for (int y = int(firstRow) * height - scrollY; y < on._height && row != tiles + count;
       y += height, row += columns) {
    const Tile* tile = row + firstColumn;
    for (int x = left; x < on._width && tile != row + columns; x += width, tile++) {
      if (*tile != 0) drawTile(on, x, y, tileset, *tile);
    }
  }
}
