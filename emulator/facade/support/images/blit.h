// Draws a part of one frame, which must lie within the image. It clips, and does not animate.
static void blit(const Image& on, int x, int y, const Sprite& image, int frame, int sourceX,
                 int sourceY, int width, int height) {
  copyPixels<1>(on, x, y, image, sourceX, frame * image.height + sourceY, width, height, 1);
}
