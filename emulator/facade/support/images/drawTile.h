// Tile 1 is the tileset's first frame.
inline void drawTile(const Image& on, int x, int y, const Sprite& tileset, uint8_t tile) {
  blit(on, x, y, tileset, tile - 1, 0, 0, tileset.width, tileset.height);
}

// The top three bits mirror it, turn it upside down, and swap its rows and columns.
inline void drawTile(const Image& on, int x, int y, const Sprite& tileset, uint16_t tile) {
  const int width = tileset.width, height = tileset.height, frame = (tile & 0x1fff) - 1;
  const bool isMirrored = tile & 0x8000, isUpsideDown = tile & 0x4000;
  if (tile & 0x2000) {
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        blit(on, x + column, y + row, tileset, frame, isUpsideDown ? height - 1 - row : row,
             isMirrored ? width - 1 - column : column, 1, 1);
      }
    }
    return;
  }
  const int row = frame * height + (isUpsideDown ? height - 1 : 0), down = isUpsideDown ? -1 : 1;
  if (isMirrored) copyPixels<-1>(on, x, y, tileset, width - 1, row, width, height, down);
  else copyPixels<1>(on, x, y, tileset, 0, row, width, height, down);
}
