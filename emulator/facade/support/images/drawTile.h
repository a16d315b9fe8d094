// Tile 1 is the tileset's first frame.
inline void drawTile(const Image& on, int x, int y, const Sprite& tileset, uint8_t tile) {
  blit(on, x, y, tileset, tile - 1, 0, 0, tileset.width, tileset.height);
}

// The top bit mirrors it, and the next turns it upside down.
inline void drawTile(const Image& on, int x, int y, const Sprite& tileset, uint16_t tile) {
  const int width = tileset.width, height = tileset.height, down = tile & 0x4000 ? -1 : 1;
  const int row = ((tile & 0x3fff) - 1) * height + (down < 0 ? height - 1 : 0);
  if (tile & 0x8000) copyPixels<-1>(on, x, y, tileset, width - 1, row, width, height, down);
  else copyPixels<1>(on, x, y, tileset, 0, row, width, height, down);
}
