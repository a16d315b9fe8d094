static void drawImage(const Image& on, int16_t x, int16_t y, Sprite& image) {
  image.animate();
  blit(on, x, y, image, image.frame, 0, 0, image.width, image.height);
}
