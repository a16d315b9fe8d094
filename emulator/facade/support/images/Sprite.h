// A game's image: its table, and the state of its animation. The library's Image needs the heap.
struct Sprite {
  const uint8_t* pixels;
  // Chosen by the table's format, so the firmware holds the code for no other.
  void (*copyToColors)(Block& block, uint8_t* to, const uint8_t* row, uint32_t count);
  uint32_t key;  // The transparent colour or index.
  uint16_t width, height, rowBytes, frames, frame;
  uint8_t frameLoop, lastCounted, drawsOfThisFrame;
  bool hasIndexes;
  bool followsPalette;  // An imported RGB565 picture, which also shows in an indexed mode.

  void init(const uint16_t* data) {
    pixels = reinterpret_cast<const uint8_t*>(data + 6);
    copyToColors = data[4] == 0 ? copyColors<false, 1> : copyColors<true, 1>;
    key = data[4] == 0 ? Block::NO_KEY : data[4];
    width = data[0], height = data[1], rowBytes = 2 * width, frames = data[2];
    frameLoop = data[3], hasIndexes = false, followsPalette = data[3] >> 15;
    setFrame(0);
  }

  void init(const uint8_t* data) {
    pixels = data + 7;
    copyToColors = data[5] > 15 ? lookUpIndexes<false, 1> : lookUpIndexes<true, 1>;
    key = data[5] > 15 ? Block::NO_KEY : data[5];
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
    if (frameLoop != 0) countFrame();
  }

  __attribute__((noinline)) void countFrame() {
    if (lastCounted == uint8_t(gb.frameCount)) return;
    lastCounted = gb.frameCount;
    if (++drawsOfThisFrame >= frameLoop) setFrame(frame + 1 < frames ? frame + 1 : 0);
  }
};
