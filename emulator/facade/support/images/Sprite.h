// A game's image: its table, and the state of its animation. The library's Image needs the heap.
struct Sprite {
  // No pixel has this value.
  static const uint32_t OPAQUE_KEY = 0x10000;

  const uint8_t* pixels;
  uint32_t key;  // The transparent colour or index.
  uint16_t width, height, rowBytes, frames, frame;
  uint8_t frameLoop, lastCounted, drawsOfThisFrame;
  bool hasIndexes;
  bool followsPalette;  // An imported RGB565 picture, which also shows in an indexed mode.

  void init(const uint16_t* data) {
    pixels = reinterpret_cast<const uint8_t*>(data + 6);
    key = data[4] == 0 ? OPAQUE_KEY : data[4];
    width = data[0], height = data[1], rowBytes = 2 * width, frames = data[2];
    frameLoop = data[3], hasIndexes = false, followsPalette = data[3] >> 15;
    setFrame(0);
  }

  void init(const uint8_t* data) {
    pixels = data + 7;
    key = data[5] > 15 ? OPAQUE_KEY : data[5];
    width = data[0], height = data[1], rowBytes = (width + 1) / 2, frames = data[2] | data[3] << 8;
    frameLoop = data[4], hasIndexes = true, followsPalette = false;
    setFrame(0);
  }

  void setFrame(uint16_t number) {
    frame = number < frames ? number : frames - 1;
    lastCounted = gb.frameCount;
    drawsOfThisFrame = 0;
  }

  // Counts the game's frame, once, towards the animation.
  __attribute__((always_inline)) void animate() {
    if (frameLoop == 0 || lastCounted == uint8_t(gb.frameCount)) return;
    lastCounted = gb.frameCount;
    if (++drawsOfThisFrame >= frameLoop) setFrame(frame + 1 < frames ? frame + 1 : 0);
  }

  // On an RGB565 image the library compares colours, and takes the colour 1 for none.
  __attribute__((always_inline)) uint32_t keyColor() const {
    if (!hasIndexes || key == OPAQUE_KEY) return key;
    const uint32_t color = uint16_t(Image::colorIndex[key]);
    return color == 1 ? OPAQUE_KEY : color;
  }
};
