// The algorithm of examples/tutorial/, as a person would write it in C++.
#include <Gamebuino-Meta.h>

const int W = 80;
const int H = 64;
const int MAX_AGE = 15;

const Color AGE_COLORS[] = {BLACK, GREEN, LIGHTGREEN, WHITE,    YELLOW, BEIGE,     BROWN, ORANGE,
                            RED,   PINK,  PURPLE,     DARKBLUE, BLUE,   LIGHTBLUE, GRAY,  DARKGRAY};

static uint8_t grid[W][H];
static uint8_t previous[W][H];

static void refill() {
  for (int y = 0; y < H; y++) {
    for (int x = 0; x < W; x++) {
      grid[x][y] = random(0, 2) == 0 ? random(1, 4) : 0;
    }
  }
}

static int countNeighbours(int x, int y) {
  int west = x == 0 ? W - 1 : x - 1;
  int east = x == W - 1 ? 0 : x + 1;
  int north = y == 0 ? H - 1 : y - 1;
  int south = y == H - 1 ? 0 : y + 1;
  int count = 0;
  if (previous[west][north]) count++;
  if (previous[x][north]) count++;
  if (previous[east][north]) count++;
  if (previous[west][y]) count++;
  if (previous[east][y]) count++;
  if (previous[west][south]) count++;
  if (previous[x][south]) count++;
  if (previous[east][south]) count++;
  return count;
}

static void evolve() {
  for (int x = 0; x < W; x++) memcpy(previous[x], grid[x], H);
  for (int x = 0; x < W; x++) {
    for (int y = 0; y < H; y++) {
      int age = previous[x][y];
      int neighbours = countNeighbours(x, y);
      bool lives = neighbours == 3 || (neighbours == 2 && age != 0);
      grid[x][y] = lives ? min(age + 1, MAX_AGE) : 0;
    }
  }
}

static void draw() {
  gb.display.clear();
  for (int x = 0; x < W; x++) {
    for (int y = 0; y < H; y++) {
      int age = grid[x][y];
      if (age != 0) gb.display.drawPixel(x, y, AGE_COLORS[age]);
    }
  }
}

void setup() {
  gb.begin();
  randomSeed(42);
  refill();
}

void loop() {
  gb.waitForUpdate();
  if (gb.buttons.pressed(BUTTON_A)) refill();
  evolve();
  draw();
}
