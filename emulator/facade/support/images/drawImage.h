static void drawImage(const Image& on, int16_t x, int16_t y, Sprite& image) {
  image.animate();
  copyPixels<1>(on, x, y, image, 0, image.frame * image.height, image.width, image.height, 1);
}
