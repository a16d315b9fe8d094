// A firmware that uses every part of the whole console, and no library.
//   The top row counts the frames, in green after power-on and in blue after an upload.
//   The second row shows the buttons, and the third the first byte of the save, which A counts up.
//   UP plays 441 Hz and lights the lights, and B leaves the processor no idle time.
//   DOWN saves in every frame, MENU leaves for the loader, and LEFT with RIGHT faults.
#include "gbts.h"

using namespace drivers;

enum { DOWN, LEFT, RIGHT, UP, A, B, MENU };
const uint32_t FRAME_TICKS = 40;

uint16_t screen[64][80];
alignas(4) uint8_t block[512];
uint32_t frame, saveBlock, before;

uint16_t halfword(int offset) { return block[offset] | block[offset + 1] << 8; }

const uint8_t *findEntry(const char *name) {
  for (int offset = 0; offset < 512; offset += 32) {
    if (memcmp(block + offset, name, 11) == 0) return block + offset;
  }
  return nullptr;
}

// Finds DEMO/SAVE.SAV, and makes at least the folder's name if that is missing.
void openSave() {
  if (!moveBlock(0, block, false)) return;
  const uint32_t root = halfword(14) + block[16] * halfword(22), data = root + halfword(17) / 16;
  const uint32_t clusterBlocks = block[13];
  auto firstBlock = [&](const uint8_t *entry) {
    return data + (halfword(entry - block + 26) - 2) * clusterBlocks;
  };
  moveBlock(root, block, false);
  const uint8_t *entry = findEntry("DEMO       ");
  if (!entry) {
    memcpy(const_cast<uint8_t *>(findEntry("\0\0\0\0\0\0\0\0\0\0")), "DEMO       \x10", 12);
    moveBlock(root, block, true);
    return;
  }
  moveBlock(firstBlock(entry), block, false);
  entry = findEntry("SAVE    SAV");
  if (entry) moveBlock(saveBlock = firstBlock(entry), block, false);
}

__attribute__((noinline)) uint16_t blend(int x, int y) {
  return (screen[y][x] * 3 + screen[y - 1][(x + 1) % 80] + x * frame) / (3 + y % 3);
}

__attribute__((noinline)) void misbehave() { at(0x30000000) = 1; }

void setup() {
  begin();
  openSave();
}

void loop() {
  const uint32_t start = ticks, down = readButtons(), pressed = down & ~before;
  before = down;
  screen[0][frame++ % 80] = at<uint8_t>(0x40000438) & 1 ? 0x07e0 : 0x001f;
  for (int button = 0; button < 8; button++) screen[1][button] = down >> button & 1 ? 0xffff : 0;
  if (saveBlock && (pressed & 1 << A || down & 1 << DOWN)) {
    block[0]++;
    moveBlock(saveBlock, block, true);
  }
  screen[2][0] = saveBlock ? block[0] << 11 : 0;
  halfPeriod = down & 1 << UP ? 50 : 0;
  if (down & 1 << MENU) reinterpret_cast<void (*)()>(at(0x3ff4))();
  if (down & 1 << LEFT && down & 1 << RIGHT) misbehave();
  show(screen[0]);
  light(down & 1 << UP ? 0xfd42 : 0);
  for (int place = 0; ticks - start < FRAME_TICKS; place++) {
    while (!(down & 1 << B) && ticks - start < FRAME_TICKS) continue;
    if (down & 1 << B) screen[4 + place / 80 % 60][place % 80] = blend(place % 80, 4 + place / 80 % 60);
  }
}
