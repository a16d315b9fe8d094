static void drawImagePart(const Image& on, int16_t x, int16_t y, Sprite& image, int16_t sourceX,
                          int16_t sourceY, int16_t width, int16_t height) {
  image.animate();
  if (x + image.width < 0 || y + image.height < 0) return;
  const int left = max(-sourceX, 0), top = max(-sourceY, 0);
  blit(on, x + left, y + top, image, image.frame, sourceX + left, sourceY + top,
       min(width, image.width - sourceX) - left, min(height, image.height - sourceY) - top);
}
