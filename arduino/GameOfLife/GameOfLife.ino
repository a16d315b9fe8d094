// Written by gbts from the game's TypeScript. Edit that, and run `gbts build`.

#include <Gamebuino-Meta.h>
#include "gbts.h"

namespace game {

// === engine/board.ts ============================================================================

// A board holds one bit a cell, column by column. A column's rows are dealt out in turn to its two
// or four words, its lanes. Split that way, the cells above and below those of one word all lie in
// the lanes beside it, and the torus closes with a rotation by one bit.

// The narrow world's, and the screen's in its usual mode.
constexpr int32_t WIDTH = 80;
constexpr int32_t HEIGHT = 64;
constexpr int32_t BOARD_WORDS = 2 * WIDTH;

constexpr int32_t WIDE_WIDTH = 2 * WIDTH;
constexpr int32_t WIDE_WORDS = 4 * WIDE_WIDTH;

struct Size {
  int32_t width;
  int32_t height;
  // A column has 2 to this power of lanes.
  int32_t laneBits;
  int32_t words;
};

static const Size NARROW = {WIDTH, HEIGHT, 1, BOARD_WORDS};

__attribute__((always_inline))
static inline int32_t wordOf(int32_t x, int32_t y, const Size* size) {
  return (uint32_t(x) << size->laneBits) + (y & ((1 << size->laneBits) - 1));
}

static void setCell(int32_t* board, int32_t x, int32_t y, bool alive, const Size* size) {
  const int32_t word_ = wordOf(x, y, size);
  const int32_t bit_ = 1u << ((y >> size->laneBits) & 31);
  if (alive) {
    board[word_] |= bit_;
  } else {
    board[word_] &= ~bit_;
  }
}

static void setCellWithDefault5(int32_t* board, int32_t x, int32_t y, bool alive) {
  const Size* const size = &NARROW;
  setCell(board, x, y, alive, size);
}

__attribute__((always_inline))
static inline int32_t countBits(int32_t word_) {
  // Adds neighbouring bits, then pairs, then nibbles; the product sums the four bytes.
  const int32_t pairs = word_ - ((uint32_t(word_) >> 1) & 0x55555555);
  const int32_t nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return int32_t(((nibbles + (nibbles >> 4)) & 0x0f0f0f0f) * 0x01010101u) >> 24;
}

__attribute__((noinline, optimize("O2")))
static int32_t countCells(const int32_t* board, const Size* size) {
  const int32_t words = size->words;
  int32_t count = 0;
  for (int32_t i = 0; i < words; i++) count += countBits(board[i]);
  return count;
}

static int32_t countCellsWithDefault2(const int32_t* board) {
  const Size* const size = &NARROW;
  return countCells(board, size);
}

// Brings a place that lies less than `length` outside a torus back onto it.
__attribute__((always_inline))
static inline int32_t board_wrapped(int32_t place, int32_t length) {
  if (place < 0) return place + length;
  return place < length ? place : place - length;
}

// === engine/rule.ts =============================================================================

constexpr int32_t SURVIVAL_SHIFT = 9;
constexpr int32_t rule_COUNTS = 0x1ff;

// B3/S23.
constexpr int32_t CONWAY = (1 << 3) | (((1 << 2) | (1 << 3)) << SURVIVAL_SHIFT);

// In both arguments, bit n stands for n neighbours.
static int32_t makeRule(int32_t birth, int32_t survival) {
  return birth | (survival << SURVIVAL_SHIFT);
}

static int32_t birthOf(int32_t rule) {
  return rule & rule_COUNTS;
}

static int32_t survivalOf(int32_t rule) {
  return rule >> SURVIVAL_SHIFT;
}

static bool isValidRule(int32_t rule) {
  return rule >> (2 * SURVIVAL_SHIFT) == 0 && (rule & 1) == 0;
}

// === settings.ts ================================================================================

namespace Coloring {
  // By age, which stops at 15.
  constexpr int32_t Age = 0;
  // By age, which goes from 15 back to 1.
  constexpr int32_t Cycle = 1;
  constexpr int32_t Plain = 2;
}

constexpr int32_t COLORING_COUNT = 3;

namespace Counters {
  constexpr int32_t Off = 0;
  constexpr int32_t Numbers = 1;
  constexpr int32_t Graph = 2;
}

constexpr int32_t COUNTERS_COUNT = 3;

// Generations a second. The last is cut down to what fits in a frame.
static const uint16_t SPEEDS[9] = {1, 2, 5, 12, 25, 50, 100, 200, 600};
constexpr int32_t NORMAL_SPEED = 4;

// The share of live cells in a refill, in per cent.
static const uint8_t DENSITIES[10] = {5, 10, 20, 30, 40, 50, 60, 70, 80, 90};
constexpr int32_t NORMAL_DENSITY = 5;

struct Settings {
  // A place in `SPEEDS`.
  uint8_t speed;
  // A place in `DENSITIES`.
  uint8_t density;
  int32_t coloring;
  int32_t counters;
  bool autoRefill;
  bool lights;
  bool sound;
  // Whether the player has changed anything since the card was last read or written.
  bool changed;
};

static Settings settings = {
  NORMAL_SPEED, NORMAL_DENSITY, Coloring::Age, Counters::Off, false, true, true, false,
};

// === feedback.ts ================================================================================

// The lights and the sound, which follow the population.

// The population that lights each row, from the top one down.
static const uint16_t LIGHT_LEVELS[4] = {800, 250, 40, 1};

// A pentatonic scale, in hertz: two notes for each doubling of the population from 8 on.
static const uint16_t NOTES[19] = {
  131, 147, 165, 196, 220, 262, 294, 330, 392, 440,
  523, 587, 659, 784, 880, 1047, 1175, 1319, 1568,
};
constexpr int32_t NOTE_MILLISECONDS = 40;

static uint16_t lastPopulation = 0;

static int32_t noteFor(int32_t population) {
  const int32_t doublings = 31 - gbts::clz32(gbts::maximum(population, 8));
  const int32_t upperHalf = (gbts::maximum(population, 8) >> ((doublings - 1) & 31)) & 1;
  return NOTES[2 * (doublings - 3) + upperHalf];
}

// The lights rise like a gauge: green as the population grows, orange as it falls, else blue.
static void followPopulation(int32_t population, bool audible) {
  const int32_t trend = population - lastPopulation;
  lastPopulation = population;
  if (audible && settings.sound && trend != 0) {
    gb.sound.tone(noteFor(population), NOTE_MILLISECONDS);
  }
  if (!settings.lights) return;
  Color color = BLUE;
  if (trend != 0) color = trend > 0 ? GREEN : ORANGE;
  for (int32_t row = 0; row < gbts::lengthOf(LIGHT_LEVELS); row++) {
    const Color light = population >= LIGHT_LEVELS[row] ? color : BLACK;
    gbts::drawPixel(gb.lights, 0, row, light);
    gbts::drawPixel(gb.lights, 1, row, light);
  }
}

static void switchLights(bool on) {
  settings.lights = on;
  if (on) {
    followPopulation(lastPopulation, false);
  } else {
    gbts::fillAll(gb.lights, BLACK);
  }
}

static void tick() {
  if (settings.sound) gb.sound.playTick();
}

static void chime() {
  if (settings.sound) gb.sound.playOK();
}

static void buzz() {
  if (settings.sound) gb.sound.playCancel();
}

// === input.ts ===================================================================================

constexpr int32_t REPEAT_DELAY = 8;
constexpr int32_t FAST_AFTER = 24;

// True when the button goes down, then again and again, ever faster, while it stays down.
static bool repeats(Button button) {
  const int32_t frames = gb.buttons.timeHeld(button);
  return frames == 1 || frames > FAST_AFTER || (frames > REPEAT_DELAY && (frames & 1) == 1);
}

// The same at a pace for reading a list.
static bool ticks(Button button) {
  const int32_t frames = gb.buttons.timeHeld(button);
  return frames == 1 || (frames > REPEAT_DELAY && (frames & 3) == 3);
}

// -1 for left, 1 for right, else 0.
static int32_t sideways() {
  return (ticks(BUTTON_RIGHT) ? 1 : 0) - (ticks(BUTTON_LEFT) ? 1 : 0);
}

// -1 for up, 1 for down, else 0.
static int32_t downwards() {
  return (ticks(BUTTON_DOWN) ? 1 : 0) - (ticks(BUTTON_UP) ? 1 : 0);
}

// Moves by one at most through `count` choices, going round at both ends.
static int32_t input_cycle(int32_t choice, int32_t move, int32_t count) {
  if (choice + move < 0) return count - 1;
  return choice + move < count ? choice + move : 0;
}

static int32_t clamp(int32_t value, int32_t least, int32_t most) {
  return gbts::maximum(least, gbts::minimum(value, most));
}

// === screens/navigation.ts ======================================================================

namespace Screen {
  constexpr int32_t Play = 0;
  constexpr int32_t Menu = 1;
  constexpr int32_t Editor = 2;
  constexpr int32_t Library = 3;
  constexpr int32_t Stamp = 4;
  constexpr int32_t World = 5;
  constexpr int32_t Rule = 6;
  constexpr int32_t Options = 7;
  constexpr int32_t Slots = 8;
  constexpr int32_t Help = 9;
  constexpr int32_t ReplaceSettings = 10;
}

struct Navigation {
  // The screen that is wanted. It opens before the frame is drawn.
  int32_t screen;
  // The chosen row of the screen's list.
  uint8_t row;
  // Whether the screen has a small list or a question open.
  bool popup;
};

static Navigation navigation = {Screen::Play, 0, false};

static void goTo(int32_t screen) {
  navigation.screen = screen;
  navigation.row = 0;
  navigation.popup = false;
}

// Moves through a list by the pad.
static void chooseRow(int32_t count) {
  const int32_t move = downwards();
  if (move == 0) return;
  navigation.row = input_cycle(navigation.row, move, count);
  tick();
}

// B goes back one screen and MENU straight to the grid. Returns whether either was pressed.
static bool leavesFor(int32_t parent) {
  if (gb.buttons.pressed(BUTTON_B)) {
    goTo(parent);
  } else if (gb.buttons.pressed(BUTTON_MENU)) {
    goTo(Screen::Play);
  } else {
    return false;
  }
  return true;
}

// === language.ts ================================================================================

// The text in the console's language. A line of the screen holds 19 characters. Three pixels are
// too few for É and î, so the French does without them.
static const char* tr(const char* english, const char* french) {
  return gb.language.getCurrentLang() == LANG_FR ? french : english;
}

// === engine/rows.ts =============================================================================

// Goes through the cells of a board's word without testing its 32 bits.
//
// The processor cannot find a word's lowest bit. Multiplying that bit by a de Bruijn sequence
// leaves a different number in the top five bits for each of the 32 places, and a table turns that
// number into the row.

constexpr int32_t DE_BRUIJN = 0x077cb531;

// For a column's even rows, and for its odd ones. In flash they would evict the loops' code.
static uint8_t ROWS[2][32];

__attribute__((always_inline))
static inline uint32_t rows_placeOf(int32_t bit_) {
  return (uint32_t(bit_) * DE_BRUIJN) >> 27;
}

// The row of a word's first cell. `rows` is the entry of `ROWS` for the word's half of the column.
__attribute__((always_inline))
static inline int32_t firstRow(int32_t cells, const uint8_t* rows) {
  return rows[rows_placeOf(cells & -uint32_t(cells))];
}

__attribute__((always_inline))
static inline int32_t withoutFirst(int32_t cells) {
  return cells & (cells - 1u);
}

static void startEngineRowsModule() {
  for (int32_t y = 0; y < HEIGHT; y++) ROWS[y & 1][rows_placeOf(1u << (y >> 1))] = y;
}

// === view/palette.ts ============================================================================

// The colours of Stéphane Calderoni's tutorial, by age.
static const Color AGE_COLORS[16] = {
  BLACK, GREEN, LIGHTGREEN, WHITE, YELLOW, BEIGE, BROWN, ORANGE,
  RED, PINK, PURPLE, DARKBLUE, BLUE, LIGHTBLUE, GRAY, DARKGRAY,
};

static const Color PLAIN_COLORS[16] = {
  BLACK, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN,
  LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN, LIGHTGREEN,
};

static const Color* cellColors() {
  return settings.coloring == Coloring::Plain ? PLAIN_COLORS : AGE_COLORS;
}

// Behind bars and lists.
constexpr Color PANEL = Color(0x10c6);
// Behind the chosen line.
constexpr Color HIGHLIGHT = Color(0x2253);
// Lines between zoomed cells, and tracks.
constexpr Color FAINT = Color(0x2145);
// Text that matters less.
constexpr Color DIM = Color(0x8c75);
// The cursor and a floating pattern blink between two colours that no age has.
constexpr Color CURSOR = Color(0x07ff);
constexpr Color CURSOR_BLINK = Color(0xf81f);
constexpr Color KEY = YELLOW;
constexpr Color VALUE = LIGHTGREEN;
constexpr Color WARNING = ORANGE;

// === world/ages.ts ==============================================================================

// The cells' ages and their pixels. The engine knows only alive and dead; this file follows it by
// visiting just the cells that live or have died, about one in six.

constexpr int32_t MAX_AGE = 15;

// 0 for a dead cell, else its age: 1 at birth, and one more for each generation survived.
static uint8_t grid[80][64];

// The cells that `grid` holds as alive.
static int32_t known[BOARD_WORDS];

// What a cell of each age becomes if it lives: its next age in the low byte, and that age's colour
// in the high half. So one read, and no test, serves a birth and every way of colouring.
static int32_t successors[16];
constexpr int32_t COLOR_SHIFT = 16;

// Call it before the first generation, and whenever `settings.coloring` changes.
static void adoptColoring() {
  const int32_t afterOldest = settings.coloring == Coloring::Cycle ? 1 : MAX_AGE;
  for (int32_t age = 0; age <= MAX_AGE; age++) {
    const int32_t next = age < MAX_AGE ? age + 1 : afterOldest;
    successors[age] = next | (uint32_t(uint16_t(cellColors()[next])) << COLOR_SHIFT);
  }
}

// Brings half a column up to date. `pixels` is the screen from the column's top on, which spares
// the loops a register.
__attribute__((always_inline))
static inline void followWord(
  const int32_t* board, int32_t x, int32_t half, uint16_t* pixels, bool paint
) {
  uint8_t* const ages = grid[x];
  const uint8_t* const rows = ROWS[half];
  const int32_t i = 2 * x + half;
  const int32_t is = board[i];
  const int32_t was = known[i];
  known[i] = is;
  for (int32_t died = was & ~is; died != 0; died = withoutFirst(died)) {
    const int32_t y = firstRow(died, rows);
    ages[y] = 0;
    if (paint) pixels[y * WIDTH] = uint16_t(BLACK);
  }
  for (int32_t live = is; live != 0; live = withoutFirst(live)) {
    const int32_t y = firstRow(live, rows);
    const int32_t successor = successors[ages[y]];
    ages[y] = successor;
    if (paint) pixels[y * WIDTH] = successor >> COLOR_SHIFT;
  }
}

__attribute__((always_inline))
static inline void follow(const int32_t* board, bool paint) {
  uint16_t* const screen = gb.display._buffer;
  for (int32_t x = 0; x < WIDTH; x++) {
    uint16_t* const pixels = screen + x;
    followWord(board, x, 0, pixels, paint);
    followWord(board, x, 1, pixels, paint);
  }
}

// Brings the ages to the board's generation, and paints the pixels that may change.
__attribute__((noinline, optimize("O2")))
static void ageAndPaint(const int32_t* board) {
  follow(board, true);
}

// The same, but leaves the screen alone.
__attribute__((noinline, optimize("O2")))
static void ageUnseen(const int32_t* board) {
  follow(board, false);
}

// Gives one age to some cells of word `i`.
static void setAges(int32_t cells, int32_t i, int32_t age) {
  uint8_t* const ages = grid[i >> 1];
  const uint8_t* const rows = ROWS[i & 1];
  for (int32_t rest = cells; rest != 0; rest = withoutFirst(rest)) ages[firstRow(rest, rows)] = age;
}

// Follows an edit: new cells get the age of 1, and the others keep theirs.
static void adoptEdit(const int32_t* board) {
  for (int32_t i = 0; i < BOARD_WORDS; i++) {
    setAges(known[i] & ~board[i], i, 0);
    setAges(board[i] & ~known[i], i, 1);
  }
  gbts::copy(known, board, BOARD_WORDS);
}

// Follows a board that was filled together with `grid`.
static void adoptGrid(const int32_t* board) {
  gbts::copy(known, board, BOARD_WORDS);
}

// Gives every live cell of the board the age of 1.
static void resetAges(const int32_t* board) {
  for (uint8_t* const ages : grid) gbts::fill(ages, 0, 0, HEIGHT);
  gbts::fill(known, 0);
  adoptEdit(board);
}

static void setAge(int32_t x, int32_t y, int32_t age) {
  grid[x][y] = age;
  setCellWithDefault5(known, x, y, age != 0);
}

// === world/history.ts ===========================================================================

// The boards from which a run can be replayed: its start, and two checkpoints that take turns, so
// that the older one is always at least `CHECKPOINT_SPACING` generations back.

constexpr int32_t SPACING_BITS = 7;
constexpr int32_t CHECKPOINT_SPACING = 1 << SPACING_BITS;

static int32_t start[BOARD_WORDS];

// They are idle while a run is at its start, and then hold what undo needs.
static int32_t checkpoints[2][160];

// 0 for a checkpoint that holds nothing.
static int32_t checkpointGenerations[2];

static void forgetHistory() {
  gbts::fill(checkpointGenerations, 0);
}

// Call it before each step; it keeps the board if its turn has come.
static void remember(const int32_t* board, int32_t generation) {
  if ((generation & (CHECKPOINT_SPACING - 1)) != 0) return;
  if (generation == 0) {
    gbts::copy(start, board, BOARD_WORDS);
    return;
  }
  const int32_t turn = (generation >> SPACING_BITS) & 1;
  gbts::copy(checkpoints[turn], board, BOARD_WORDS);
  checkpointGenerations[turn] = generation;
}

// The latest generation, up to `limit`, whose board is kept.
static int32_t latestKept(int32_t limit) {
  int32_t latest = 0;
  for (const int32_t generation : checkpointGenerations) {
    if (generation <= limit) latest = gbts::maximum(latest, generation);
  }
  return latest;
}

// `generation` is one that `latestKept` gave.
static void recall(int32_t* board, int32_t generation) {
  if (generation == 0) {
    gbts::copy(board, start, gbts::lengthOf(start));
  } else {
    gbts::copy(board, checkpoints[(generation >> SPACING_BITS) & 1], BOARD_WORDS);
  }
}

// === engine/strips.ts ===========================================================================

// A strip is 32 cells of a column in their natural order, the top one in bit 0. Whatever looks at
// shapes reads the board in strips, and so need not know about lanes or the torus's seam.

// Moves bit k of the low 16 to bit 2k.
__attribute__((always_inline))
static inline int32_t spreadByTwo(int32_t bits) {
  int32_t spread = bits & 0xffff;
  spread = (spread | (uint32_t(spread) << 8)) & 0x00ff00ff;
  spread = (spread | (uint32_t(spread) << 4)) & 0x0f0f0f0f;
  spread = (spread | (uint32_t(spread) << 2)) & 0x33333333;
  return (spread | (spread << 1)) & 0x55555555;
}

// Moves bit k of the low 8 to bit 4k.
__attribute__((always_inline))
static inline int32_t spreadByFour(int32_t bits) {
  int32_t spread = bits & 0xff;
  spread = (spread | (uint32_t(spread) << 12)) & 0x000f000f;
  spread = (spread | (uint32_t(spread) << 6)) & 0x03030303;
  return (spread | (spread << 3)) & 0x11111111;
}

// The strip of column `x` from row `top` down. Both may lie outside the board, where cells are
// dead unless it `wraps`.
__attribute__((noinline, optimize("O2")))
static int32_t stripAt(const int32_t* board, const Size* size, bool wraps, int32_t x, int32_t top) {
  if (!wraps && (x < 0 || x >= size->width || top <= -32 || top >= size->height)) return 0;
  const int32_t laneBits = size->laneBits;
  const int32_t lanes = 1 << laneBits;
  const int32_t column = uint32_t(board_wrapped(x, size->width)) << laneBits;
  int32_t strip = 0;
  for (int32_t k = 0; k < lanes; k++) {
    const int32_t word_ = board[column + ((uint32_t(top) + k) & (lanes - 1))];
    if (word_ == 0) continue;
    const int32_t first = (int32_t(uint32_t(top) + k) >> laneBits) & 31;
    const int32_t turned = (uint32_t(word_) >> first) | (uint32_t(word_) << ((32 - first) & 31));
    strip |= uint32_t(laneBits == 1 ? spreadByTwo(turned) : spreadByFour(turned)) << k;
  }
  if (wraps) return strip;
  if (top < 0) return strip & (uint32_t(-1) << (-uint32_t(top) & 31));
  return top + 32 > size->height
    ? int32_t(strip & ~(uint32_t(-1) << ((uint32_t(size->height) - top) & 31)))
    : strip;
}

// The place of the highest set bit.
static int32_t lastBit(int32_t bits) {
  return 31 - gbts::clz32(bits);
}

// The place of the lowest set bit.
static int32_t firstBit(int32_t bits) {
  return lastBit(bits & ~(bits - 1u));
}

// === engine/box.ts ==============================================================================

// A box round some cells that lie close together.

// Its edges are inside it. On a torus they may lie beyond the seam.
struct Box {
  int16_t left;
  int16_t top;
  int16_t right;
  int16_t bottom;
};

// A ship's tail may be this far from its body.
constexpr int32_t REACH = 3;

// It leaves a strip two rows on each side, in which cells could touch those inside.
constexpr int32_t LARGEST_BOX = 28;

static void placeBox(Box* box, int32_t left, int32_t top, int32_t right, int32_t bottom) {
  box->left = left;
  box->top = top;
  box->right = right;
  box->bottom = bottom;
}

// Fits a box, at most `LARGEST_BOX` high, round the live cells within `REACH` of it. Returns false,
// and leaves it alone, if there are none.
static bool refit(Box* box, const int32_t* board, const Size* size, bool wraps) {
  const int32_t upright = gbts::minimum(REACH, (31 - box->bottom + box->top) >> 1);
  const int32_t top = box->top - upright;
  const int32_t inReach = ~(uint32_t(-2) << ((uint32_t(box->bottom) + upright - top) & 31));
  const int32_t last = box->right + REACH;
  int32_t rows = 0;
  for (int32_t x = box->left - REACH; x <= last; x++) {
    const int32_t strip = stripAt(board, size, wraps, x, top) & inReach;
    if (strip == 0) continue;
    if (rows == 0) box->left = x;
    box->right = x;
    rows |= strip;
  }
  if (rows == 0) return false;
  box->top = top + firstBit(rows);
  box->bottom = top + lastBit(rows);
  return true;
}

// About the cycles that `refit` takes.
static int32_t refitCost(const Box* box, const Size* size) {
  return 300 + (uint32_t(box->right - box->left + 1 + 2 * REACH) << (size->laneBits + 6));
}

// === engine/absorb.ts ===========================================================================

// The absorbing edge. Walls act like the open plane until a cell would be born beyond them, which
// under Conway's rule takes three in a row on the border. At that moment the thing that they belong
// to is erased, if it is small. So a ship vanishes whole, and a block may rest against the edge.

// The cycles that a generation may spend here, for each 2 lanes of a column. A soup that boils all
// along the edge uses them up, and meets plain walls for the rest of that generation.
constexpr int32_t ABSORBING_BUDGET = 24000;

constexpr int32_t BORN_OF_ONE_OR_TWO = 0b110;

// Strips overlap, so that each cell is once between the two beside it.
constexpr int32_t STRIP_ADVANCE = 30;

static int32_t budget = 0;

// The bits of a lane's word that hold the rows above `y`.
static int32_t rowsAbove(int32_t y, int32_t lane, const Size* size) {
  const int32_t count = int32_t(uint32_t(y) - lane + (1 << size->laneBits) - 1) >> size->laneBits;
  return count < 32 ? int32_t(~(uint32_t(-1) << (count & 31))) : -1;
}

static void erase(const Box* box, int32_t* board, const Size* size) {
  for (int32_t lane = 0; lane < 1 << size->laneBits; lane++) {
    const int32_t kept = rowsAbove(box->top, lane, size) | ~rowsAbove(box->bottom + 1, lane, size);
    for (int32_t x = box->left; x <= box->right; x++) {
      board[(uint32_t(x) << size->laneBits) + lane] &= kept;
    }
  }
}

// Grows a box from a cell until nothing is within reach of it, and erases that.
static void absorbAt(int32_t* board, const Size* size, int32_t x, int32_t y) {
  Box box = {0, 0, 0, 0};
  placeBox(&box, x, y, x, y);
  int32_t girth = 0;
  while (budget > 0) {
    budget -= refitCost(&box, size);
    if (!refit(&box, board, size, false)) return;
    const int32_t width = box.right - box.left + 1;
    const int32_t height = box.bottom - box.top + 1;
    if (width > LARGEST_BOX || height > LARGEST_BOX) return;
    if (width + height == girth) {
      erase(&box, board, size);
      return;
    }
    girth = width + height;
  }
}

// Which of the middle cells may cause a birth beyond the border that the three lie along.
__attribute__((always_inline))
static inline int32_t leaving(int32_t before, int32_t middle, int32_t after, bool eager) {
  return eager ? middle : before & middle & after;
}

static void absorbAtSide(int32_t* board, const Size* size, int32_t x, bool eager) {
  for (int32_t top = -1; top < size->height; top += STRIP_ADVANCE) {
    const int32_t strip = stripAt(board, size, false, x, top);
    int32_t rest = leaving(uint32_t(strip) << 1, strip, strip >> 1, eager) & 0x7ffffffe;
    for (; rest != 0 && budget > 0; rest &= rest - 1) {
      if ((stripAt(board, size, false, x, top + firstBit(rest)) & 1) != 0) {
        absorbAt(board, size, x, top + firstBit(rest));
      }
    }
  }
}

__attribute__((noinline, optimize("O2")))
static void absorbAlong(int32_t* board, const Size* size, int32_t y, bool eager) {
  const int32_t lanes = 1 << size->laneBits;
  const int32_t bit_ = 1u << ((y >> size->laneBits) & 31);
  const int32_t words = size->words;
  for (int32_t i = y & (lanes - 1); i < words; i += lanes) {
    if ((board[i] & bit_) == 0) continue;
    const int32_t before = i < lanes ? 0 : board[i - lanes];
    const int32_t after = i + lanes < words ? board[i + lanes] : 0;
    if ((leaving(before, bit_, after, eager) & bit_) == 0) continue;
    if (budget <= 0) return;
    absorbAt(board, size, i >> size->laneBits, y);
  }
}

// Call it before a step between walls. Returns about the cycles that it took.
static int32_t absorb(int32_t* board, int32_t rule, const Size* size) {
  const bool eager = (rule & BORN_OF_ONE_OR_TWO) != 0;
  const int32_t whole = ABSORBING_BUDGET * size->laneBits;
  budget = whole;
  absorbAlong(board, size, 0, eager);
  absorbAlong(board, size, size->height - 1, eager);
  absorbAtSide(board, size, 0, eager);
  absorbAtSide(board, size, size->width - 1, eager);
  return whole - budget + 3000 * size->laneBits;
}

// === engine/adders.ts ===========================================================================

// The rule, applied to 32 cells at once. A number from 0 to 3 for each of 32 cells takes two
// words, its `ones` and its `twos`, and bit operators add such numbers as a circuit would.

// The low bit of a + b + c.
__attribute__((always_inline))
static inline int32_t sumOf(int32_t a, int32_t b, int32_t c) {
  return a ^ b ^ c;
}

// The high bit of a + b + c.
__attribute__((always_inline))
static inline int32_t carryOf(int32_t a, int32_t b, int32_t c) {
  return b ^ ((a ^ b) & (b ^ c));
}

// Whether a + b + c is 1 or 2.
__attribute__((always_inline))
static inline int32_t isMixed(int32_t a, int32_t b, int32_t c) {
  return (a ^ b) | (b ^ c);
}

// Takes each bit from `ifSet` where `which` has a 1, and from `ifClear` elsewhere.
__attribute__((always_inline))
static inline int32_t choose(int32_t which, int32_t ifClear, int32_t ifSet) {
  return ifClear ^ (which & (ifClear ^ ifSet));
}

// What becomes of cells whose 3x3 block, themselves included, holds `total` live cells.
__attribute__((always_inline))
static inline int32_t fate(int32_t rule, int32_t total, int32_t alive) {
  const int32_t born = total == 9 ? 0 : -((rule >> total) & 1);
  const int32_t survives = total == 0 ? 0 : -((rule >> (SURVIVAL_SHIFT + total - 1)) & 1);
  return choose(alive, born, survives);
}

// The same for a total of `even + ones`.
__attribute__((always_inline))
static inline int32_t fateOfPair(int32_t rule, int32_t even, int32_t ones, int32_t alive) {
  return choose(ones, fate(rule, even, alive), fate(rule, even + 1, alive));
}

// The next state of 32 cells, from the three rows of their 3x3 blocks: row a holds a1 + 2 * a2 live
// cells, and so on.
__attribute__((always_inline))
static inline int32_t nextCells(
  int32_t a1, int32_t a2, int32_t b1, int32_t b2, int32_t c1, int32_t c2, int32_t alive,
  int32_t rule, bool conway
) {
  // The block holds as many cells as there are ones, plus twice as many as there are twos.
  const int32_t ones = sumOf(a1, b1, c1);
  const int32_t twos = sumOf(a2, b2, c2);
  if (conway) {
    // The block must hold 3, or 4 around a live cell. Sum and mixedness tell the four ways apart:
    //    how many  |    ones        twos
    //   ones  twos | sum  mixed  sum  mixed
    //     3     0  |  1     0     0     0
    //     1     1  |  1     1     1     1
    //     2     1  |  0     1     1     1
    //     0     2  |  0     0     0     1
    const int32_t unlike = isMixed(a1, b1, c1) ^ twos;
    const int32_t threeOrFour = ((ones & ~twos) ^ isMixed(a2, b2, c2)) & ~unlike;
    return threeOrFour & (ones | alive);
  }
  const int32_t carry = carryOf(a1, b1, c1);
  const int32_t fours = carryOf(a2, b2, c2);
  const int32_t bit1 = carry ^ twos;
  const int32_t overflow = carry & twos;
  const int32_t toThree = choose(
    bit1, fateOfPair(rule, 0, ones, alive), fateOfPair(rule, 2, ones, alive)
  );
  const int32_t toSeven = choose(
    bit1, fateOfPair(rule, 4, ones, alive), fateOfPair(rule, 6, ones, alive)
  );
  const int32_t belowEight = choose(fours ^ overflow, toThree, toSeven);
  return choose(fours & overflow, belowEight, fateOfPair(rule, 8, ones, alive));
}

// === engine/edges.ts ============================================================================

// Saves and recordings hold these numbers.
namespace Edges {
  constexpr int32_t Torus = 0;
  // Walls that erase a small thing as it is about to cross them.
  constexpr int32_t Absorbing = 2;
}

constexpr int32_t EDGES_COUNT = 3;

// === engine/step.ts =============================================================================

// Takes a board one generation on, in place, a column at a time.

constexpr int32_t LAST_COLUMN = BOARD_WORDS - 2;
constexpr int32_t LAST_WIDE_COLUMN = WIDE_WORDS - 4;

// Moves the last lane's bits to the first lane's rows below them.
__attribute__((always_inline))
static inline int32_t fromAbove(int32_t last, bool walls) {
  return walls ? uint32_t(last) << 1 : (uint32_t(last) << 1) | (uint32_t(last) >> 31);
}

// Moves the first lane's bits to the last lane's rows above them.
__attribute__((always_inline))
static inline int32_t fromBelow(int32_t first, bool walls) {
  return walls ? uint32_t(first) >> 1 : (uint32_t(first) >> 1) | (uint32_t(first) << 31);
}

// Replaces the column at word `i`, given the old state of the columns on either side.
__attribute__((always_inline))
static inline void stepColumn(
  int32_t* board, int32_t i, int32_t westEven, int32_t westOdd, int32_t eastEven, int32_t eastOdd,
  int32_t rule, bool conway, bool walls
) {
  const int32_t even = board[i];
  const int32_t odd = board[i + 1];
  const int32_t even1 = sumOf(westEven, even, eastEven);
  const int32_t even2 = carryOf(westEven, even, eastEven);
  const int32_t odd1 = sumOf(westOdd, odd, eastOdd);
  const int32_t odd2 = carryOf(westOdd, odd, eastOdd);
  const int32_t above1 = fromAbove(odd1, walls);
  const int32_t above2 = fromAbove(odd2, walls);
  board[i] = nextCells(even1, even2, odd1, odd2, above1, above2, even, rule, conway);
  const int32_t below1 = fromBelow(even1, walls);
  const int32_t below2 = fromBelow(even2, walls);
  board[i + 1] = nextCells(odd1, odd2, even1, even2, below1, below2, odd, rule, conway);
}

// Goes from west to east. Each caller gets its own copy, cut down to its `conway` and `walls`.
__attribute__((always_inline))
static inline void sweep(int32_t* board, int32_t rule, bool conway, bool walls) {
  const int32_t firstEven = walls ? 0 : board[0];
  const int32_t firstOdd = walls ? 0 : board[1];
  int32_t westEven = walls ? 0 : board[LAST_COLUMN];
  int32_t westOdd = walls ? 0 : board[LAST_COLUMN + 1];
  for (int32_t i = 0; i < LAST_COLUMN; i += 2) {
    const int32_t even = board[i];
    const int32_t odd = board[i + 1];
    stepColumn(board, i, westEven, westOdd, board[i + 2], board[i + 3], rule, conway, walls);
    westEven = even;
    westOdd = odd;
  }
  stepColumn(board, LAST_COLUMN, westEven, westOdd, firstEven, firstOdd, rule, conway, walls);
}

// Replaces a column of four lanes, a to d. `west` holds the old column before it, and then this
// one. The processor has too few registers for it all, and this order spills the fewest.
__attribute__((always_inline))
static inline void stepWideColumn(
  int32_t* column, int32_t* west, const int32_t* east, int32_t rule, bool conway, bool walls
) {
  const int32_t c1 = sumOf(west[2], column[2], east[2]);
  const int32_t c2 = carryOf(west[2], column[2], east[2]);
  west[2] = column[2];
  const int32_t a1 = sumOf(west[0], column[0], east[0]);
  const int32_t a2 = carryOf(west[0], column[0], east[0]);
  west[0] = column[0];
  const int32_t b1 = sumOf(west[1], column[1], east[1]);
  const int32_t b2 = carryOf(west[1], column[1], east[1]);
  west[1] = column[1];
  column[1] = nextCells(a1, a2, b1, b2, c1, c2, west[1], rule, conway);
  const int32_t d1 = sumOf(west[3], column[3], east[3]);
  const int32_t d2 = carryOf(west[3], column[3], east[3]);
  west[3] = column[3];
  column[2] = nextCells(c1, c2, d1, d2, b1, b2, west[2], rule, conway);
  const int32_t above1 = fromAbove(d1, walls);
  const int32_t above2 = fromAbove(d2, walls);
  column[0] = nextCells(a1, a2, b1, b2, above1, above2, west[0], rule, conway);
  const int32_t below1 = fromBelow(a1, walls);
  const int32_t below2 = fromBelow(a2, walls);
  column[3] = nextCells(c1, c2, d1, d2, below1, below2, west[3], rule, conway);
}

// `beyond` holds the column to the west of the first, then the one to the east of the last.
__attribute__((always_inline))
static inline void sweepWide(
  int32_t* board, int32_t* beyond, int32_t rule, bool conway, bool walls
) {
  for (int32_t i = 0; i < LAST_WIDE_COLUMN; i += 4) {
    stepWideColumn(board + i, beyond, board + (i + 4), rule, conway, walls);
  }
  stepWideColumn(board + LAST_WIDE_COLUMN, beyond, beyond + 4, rule, conway, walls);
}

__attribute__((noinline, optimize("O2")))
static void stepConwayOnTorus(int32_t* board) {
  sweep(board, CONWAY, true, false);
}

__attribute__((noinline, optimize("O2")))
static void stepConwayInWalls(int32_t* board) {
  sweep(board, CONWAY, true, true);
}

__attribute__((noinline, optimize("O2")))
static void stepAnyRule(int32_t* board, int32_t rule, bool walls) {
  sweep(board, rule, false, walls);
}

__attribute__((noinline, optimize("O2")))
static void stepWideConwayOnTorus(int32_t* board, int32_t* beyond) {
  sweepWide(board, beyond, CONWAY, true, false);
}

__attribute__((noinline, optimize("O2")))
static void stepWideConwayInWalls(int32_t* board, int32_t* beyond) {
  sweepWide(board, beyond, CONWAY, true, true);
}

__attribute__((noinline, optimize("O2")))
static void stepWideAnyRule(int32_t* board, int32_t* beyond, int32_t rule, bool walls) {
  sweepWide(board, beyond, rule, false, walls);
}

static void stepWide(int32_t* board, int32_t rule, bool walls) {
  int32_t beyond[8] = {};
  for (int32_t lane = 0; lane < 4 && !walls; lane++) {
    beyond[lane] = board[LAST_WIDE_COLUMN + lane];
    beyond[4 + lane] = board[lane];
  }
  if (rule != CONWAY) {
    stepWideAnyRule(board, beyond, rule, walls);
  } else if (walls) {
    stepWideConwayInWalls(board, beyond);
  } else {
    stepWideConwayOnTorus(board, beyond);
  }
}

// Returns about the cycles that absorbing took, which unlike the rest depend on the cells.
static int32_t step(int32_t* board, int32_t rule, int32_t edges, const Size* size) {
  const bool walls = edges > Edges::Torus;
  const int32_t absorbing = edges == Edges::Absorbing ? absorb(board, rule, size) : 0;
  if (size->words == WIDE_WORDS) {
    stepWide(board, rule, walls);
  } else if (rule != CONWAY) {
    stepAnyRule(board, rule, walls);
  } else if (walls) {
    stepConwayInWalls(board);
  } else {
    stepConwayOnTorus(board);
  }
  return absorbing;
}

static int32_t stepWithDefault4(int32_t* board, int32_t rule, int32_t edges) {
  const Size* const size = &NARROW;
  return step(board, rule, edges, size);
}

// === world/populations.ts =======================================================================

// The latest populations, for the graph and for what follows their trend.

constexpr int32_t GRAPH_LENGTH = 40;

// Oldest first.
static uint16_t populations[GRAPH_LENGTH];
static int32_t populationCount = 0;

static void forgetPopulations() {
  populationCount = 0;
}

static void recordPopulation(int32_t population) {
  if (populationCount == GRAPH_LENGTH) {
    for (int32_t i = 1; i < GRAPH_LENGTH; i++) populations[i - 1] = populations[i];
    populationCount--;
  }
  populations[populationCount++] = population;
}

// === census/period.ts ===========================================================================

// Notices that a run repeats, without keeping its boards. Each generation's hash is compared with
// the latest ones, which finds a short period the first time that it comes round, and with a few
// anchors: the hashes at the last multiples of 64, 256, 1,024 and so on. The first match is always
// the shortest period.

constexpr int32_t RECENT = 32;
constexpr int32_t FIRST_ANCHOR_BITS = 6;
// The last anchor moves every 262,144 generations, so that is the longest period found.
constexpr int32_t ANCHOR_COUNT = 7;

// The latest hashes, each at its generation modulo `RECENT`, and then the anchors.
static int32_t hashes[40];

constexpr int32_t UNKNOWN = -1;

struct Cycle {
  // 0 until it is found. A still run's is 1.
  int32_t period;
  // The latest generation that has been looked at: once there is a period, the one that showed it.
  int32_t observed;
  // The cycle's first generation. After a long period it is `UNKNOWN`: see settling.ts.
  int32_t settledAt;
};

static Cycle period_cycle = {0, -1, UNKNOWN};

__attribute__((always_inline))
static inline int32_t mix(int32_t hash, int32_t word_) {
  const int32_t product = (hash ^ word_) * 0x2c1b3c6du;
  return product ^ (uint32_t(product) >> 15);
}

// The empty board, and in practice no other, gives 0.
__attribute__((noinline, optimize("O2")))
static int32_t hashOf(const int32_t* board, const Size* size) {
  int32_t hash = 0;
  const int32_t words = size->words;
  for (int32_t i = 0; i < words; i += 8) {
    const int32_t* const next = board + i;
    hash = mix(mix(mix(mix(hash, next[0]), next[1]), next[2]), next[3]);
    hash = mix(mix(mix(mix(hash, next[4]), next[5]), next[6]), next[7]);
  }
  return hash;
}

static void forgetPeriod() {
  period_cycle.observed = -1;
  period_cycle.period = 0;
  period_cycle.settledAt = UNKNOWN;
}

// One less than the generations for which an anchor stays.
__attribute__((always_inline))
static inline int32_t spanMask(int32_t level) {
  return (1u << ((FIRST_ANCHOR_BITS + 2u * level) & 31)) - 1;
}

__attribute__((always_inline))
static inline int32_t period_placeOf(int32_t hash) {
  for (int32_t i = 0; i < gbts::lengthOf(hashes); i += 4) {
    const int32_t* const next = hashes + i;
    if (next[0] == hash || next[1] == hash || next[2] == hash || next[3] == hash) {
      const int32_t wanted = hash;
      int32_t position = -1;
      for (int32_t i2 = 0; i2 < gbts::lengthOf(hashes); i2++) {
        if (hashes[i2] == wanted) {
          position = i2;
          break;
        }
      }
      return position;
    }
  }
  return -1;
}

// Call it for every generation of a run, from 0 on. A replay may pass earlier ones again.
__attribute__((noinline, optimize("O2")))
static void observe(const int32_t* board, const Size* size, int32_t generation) {
  if (period_cycle.period != 0 || generation <= period_cycle.observed) return;
  period_cycle.observed = generation;
  if (generation == 0) gbts::fill(hashes, 0);
  const int32_t hash = hashOf(board, size);
  const int32_t place = period_placeOf(hash);
  if (hash == 0) {
    period_cycle.period = 1;
    period_cycle.settledAt = generation;
  } else if (place >= RECENT) {
    period_cycle.period = ((generation - 1) & spanMask(place - RECENT)) + 1;
  } else if (place >= 0) {
    period_cycle.period = ((generation - 1 - place) & (RECENT - 1)) + 1;
    period_cycle.settledAt = generation - period_cycle.period;
  }
  if (period_cycle.period == generation && generation > 0 && hash != 0) period_cycle.settledAt = 0;
  hashes[generation & (RECENT - 1)] = hash;
  for (int32_t level = 0; level < ANCHOR_COUNT && (generation & spanMask(level)) == 0; level++) {
    hashes[RECENT + level] = hash;
  }
}

// The run's period, if it has been found by that generation, or else 0.
static int32_t periodAt(int32_t generation) {
  return generation >= period_cycle.observed ? period_cycle.period : 0;
}

// === world/world.ts =============================================================================

// The counter has room for eight digits. A run that gets there goes on as a new one.
constexpr int32_t LAST_GENERATION = 99999999;

struct World {
  int32_t rule;
  // Counted from the run's start.
  int32_t generation;
  bool walls;
  bool paused;
  // Whether the checkpoints hold undo's data, which the run's first step ends.
  bool undoable;
};

static World world = {CONWAY, 0, false, false, false};

static int32_t cells[BOARD_WORDS];

// Makes the cells as they are now generation 0. Every change that is not a step calls it.
static void startRun() {
  world.generation = 0;
  forgetHistory();
  forgetPeriod();
  forgetPopulations();
}

static void setLaws(int32_t rule, bool walls) {
  if (rule == world.rule && walls == world.walls) return;
  world.rule = rule;
  world.walls = walls;
  startRun();
}

// One generation of the cells alone: the caller brings the ages along when it wants them.
static void advance() {
  if (world.generation == LAST_GENERATION) startRun();
  if (world.generation == 0) {
    world.undoable = false;
    observe(cells, &NARROW, 0);
  }
  remember(cells, world.generation);
  stepWithDefault4(cells, world.rule, world.walls ? 1 : 0);
  world.generation++;
  observe(cells, &NARROW, world.generation);
}

// The cycles that `advance` takes, rounded up, for work that must share out a frame.
static int32_t stepCost() {
  return world.rule == CONWAY ? 13000 : 39000;
}

// === world/edits.ts =============================================================================

// The player's changes to the cells, and undo.
//
// Undo borrows the two checkpoints, which a run does not need until it leaves its start. One is a
// journal of the latest cells changed; the other holds the board before the latest change to many
// cells at once.

constexpr int32_t JOURNAL = 0;
constexpr int32_t SNAPSHOT = 1;

// A journal entry is x, y and the age before, a byte each, with a flag; or else `WHOLE_BOARD`.
constexpr int32_t STARTS_STROKE = 1 << 24;
constexpr int32_t WHOLE_BOARD = -1;

static uint8_t journalLength = 0;
static bool strokeIsNew = true;

static void dropOldest(int32_t count) {
  constexpr int32_t* journal = checkpoints[JOURNAL];
  for (int32_t i = count; i < journalLength; i++) journal[i - count] = journal[i];
  journalLength -= count;
}

static void beginEdit() {
  if (!world.undoable) journalLength = 0;
  world.undoable = true;
  startRun();
}

static void note(int32_t entry) {
  if (journalLength == BOARD_WORDS) dropOldest(1);
  checkpoints[JOURNAL][journalLength++] = entry;
}

// One undo takes back all that is drawn from here to the next stroke.
static void beginStroke() {
  strokeIsNew = true;
}

static void drawCell(int32_t x, int32_t y, bool alive) {
  if ((grid[x][y] != 0) == alive) return;
  beginEdit();
  note(x | (y << 8) | (grid[x][y] << 16) | (strokeIsNew ? STARTS_STROKE : 0));
  strokeIsNew = false;
  setCellWithDefault5(cells, x, y, alive);
  setAge(x, y, alive ? 1 : 0);
}

// Call it before changing many cells, and `adoptEdit` or `resetAges` afterwards.
static void beginBoardEdit() {
  beginEdit();
  // There is one snapshot, so undo cannot go back past the edit that took it last.
  for (int32_t i = journalLength - 1; i >= 0; i--) {
    if (checkpoints[JOURNAL][i] == WHOLE_BOARD) {
      dropOldest(i + 1);
      break;
    }
  }
  gbts::copy(checkpoints[SNAPSHOT], cells, gbts::lengthOf(cells));
  note(WHOLE_BOARD);
  beginStroke();
}

// Adds to the last edit of many cells, and is undone with it.
static void addCell(int32_t x, int32_t y) {
  startRun();
  setCellWithDefault5(cells, x, y, true);
  setAge(x, y, 1);
}

static void clearBoard() {
  beginBoardEdit();
  gbts::fill(cells, 0);
  adoptEdit(cells);
}

static bool canUndo() {
  return world.undoable && journalLength > 0;
}

static void undo() {
  if (!canUndo()) return;
  startRun();
  while (journalLength > 0) {
    const int32_t entry = checkpoints[JOURNAL][--journalLength];
    if (entry == WHOLE_BOARD) {
      gbts::copy(cells, checkpoints[SNAPSHOT], BOARD_WORDS);
      adoptEdit(cells);
      return;
    }
    const int32_t x = entry & 0xff;
    const int32_t y = (entry >> 8) & 0xff;
    const int32_t age = (entry >> 16) & 0xff;
    setCellWithDefault5(cells, x, y, age != 0);
    setAge(x, y, age);
    if ((entry & STARTS_STROKE) != 0) return;
  }
}

// === storage/format.ts ==========================================================================

// What Life keeps in SAVE.SAV. The library deletes blocks or halts the console when a block's
// number, type or length changes, so those are fixed for good; only a blob's content has versions.

// The library's own default. Blocks that are not named here are spare and never touched.
constexpr int32_t BLOCK_COUNT = 64;

constexpr int32_t SETTINGS_BLOCK = 0;
constexpr int32_t SETTINGS_BYTES = 64;

// Slot n, counted from 1, is the blob in block n.
constexpr int32_t SLOT_COUNT = 8;
constexpr int32_t SLOT_BYTES = 672;

// A blob that needs nothing new is written as version 1, so that the first release still reads it.
constexpr int32_t FIRST_VERSION = 1;
constexpr int32_t FORMAT_VERSION = 2;

// Every blob starts with a checksum of all that follows it, then its version.
constexpr int32_t CHECKSUM_BYTES = 4;
constexpr int32_t VERSION_AT = 4;
constexpr int32_t CONTENT_AT = 8;

// A slot, and the settings too, go on with the rule and the edges.
constexpr int32_t BIRTH_AT = CONTENT_AT;
constexpr int32_t SURVIVAL_AT = CONTENT_AT + 2;
constexpr int32_t EDGES_AT = CONTENT_AT + 4;
constexpr int32_t WIDE_AT = CONTENT_AT + 5;

// A wide board's slot and its parts all bear the hash of its cells. A board that was half written
// over another has parts that disagree.
constexpr int32_t STAMP_AT = 16;

// The byte of the settings that holds each one.
namespace SettingAt {
  constexpr int32_t Speed = 16;
  constexpr int32_t Density = 17;
  constexpr int32_t Coloring = 18;
  constexpr int32_t Counters = 19;
  constexpr int32_t AutoRefill = 20;
  constexpr int32_t Lights = 21;
  constexpr int32_t Sound = 22;
}

// A slot's cells go row by row, with the leftmost of eight in a byte's lowest bit.
constexpr int32_t CELLS_AT = 32;
constexpr int32_t ROW_BYTES = WIDTH >> 3;

namespace BlobState {
  constexpr int32_t Good = 0;
  constexpr int32_t Empty = 1;
  constexpr int32_t Damaged = 2;
  constexpr int32_t Newer = 3;
  constexpr int32_t NoCard = 4;
}

// FNV-1a.
static int32_t checksum(gbts::Span<const uint8_t> blob) {
  int32_t hash = int32_t(0x811c9dc5u);
  for (int32_t i = CHECKSUM_BYTES; i < blob.length; i++) hash = (hash ^ blob[i]) * 0x01000193u;
  return hash;
}

static int32_t readHalfWord(const uint8_t* blob, int32_t at) {
  return blob[at] | (blob[at + 1] << 8);
}

static void writeHalfWord(uint8_t* blob, int32_t at, int32_t value) {
  blob[at] = value;
  blob[at + 1] = value >> 8;
}

static int32_t readWord(const uint8_t* blob, int32_t at) {
  return readHalfWord(blob, at) | (uint32_t(readHalfWord(blob, at + 2)) << 16);
}

static void writeWord(uint8_t* blob, int32_t at, int32_t value) {
  writeHalfWord(blob, at, value);
  writeHalfWord(blob, at + 2, value >> 16);
}

static int32_t ruleIn(const uint8_t* blob) {
  return makeRule(readHalfWord(blob, BIRTH_AT), readHalfWord(blob, SURVIVAL_AT));
}

static bool wallsIn(const uint8_t* blob) {
  return blob[EDGES_AT] != 0;
}

// Judges a blob that the card holds: `Good`, `Damaged` or `Newer`.
static int32_t inspect(gbts::Span<const uint8_t> blob) {
  if (blob[VERSION_AT] > FORMAT_VERSION) return BlobState::Newer;
  if (blob[VERSION_AT] == 0 || readWord(blob.data, 0) != checksum(blob)) return BlobState::Damaged;
  const bool birthFits = readHalfWord(blob.data, BIRTH_AT) == birthOf(ruleIn(blob.data));
  const bool worldFits = blob[EDGES_AT] < EDGES_COUNT && blob[WIDE_AT] <= 1;
  const bool makesSense = birthFits && isValidRule(ruleIn(blob.data)) && worldFits;
  return makesSense ? BlobState::Good : BlobState::Damaged;
}

// Completes a blob whose own content is in place.
static void seal(gbts::Span<uint8_t> blob, int32_t rule, int32_t edges, const Size* size) {
  const bool wide = size->words == WIDE_WORDS;
  blob[VERSION_AT] = wide || edges == Edges::Absorbing ? FORMAT_VERSION : FIRST_VERSION;
  writeHalfWord(blob.data, BIRTH_AT, birthOf(rule));
  writeHalfWord(blob.data, SURVIVAL_AT, survivalOf(rule));
  blob[EDGES_AT] = edges;
  blob[WIDE_AT] = wide ? 1 : 0;
  writeWord(blob.data, 0, checksum(blob));
}

static void sealWithDefault4(gbts::Span<uint8_t> blob, int32_t rule, int32_t edges) {
  const Size* const size = &NARROW;
  seal(blob, rule, edges, size);
}

// Fills a blob of `SLOT_BYTES`. Kept out of line, its variables have left the stack by the time
// that the library writes the card.
__attribute__((noinline, optimize("O2")))
static void encodeSlot(
  uint8_t* blob, const int32_t* board, int32_t rule, int32_t edges, const Size* size
) {
  const bool wide = size->words == WIDE_WORDS;
  gbts::fill(blob, 0, 0, SLOT_BYTES);
  for (int32_t i = 0; i < BOARD_WORDS; i++) {
    const int32_t x = i >> 1;
    const int32_t first = 8 * x + 2 * (i & 1);
    // In a wide board's picture, a cell stands for a square of four.
    int32_t lane = wide
      ? board[first] | board[first + 1] | board[first + 4] | board[first + 5]
      : board[i];
    for (int32_t at = CELLS_AT + (i & 1) * ROW_BYTES + (x >> 3); lane != 0; at += 2 * ROW_BYTES) {
      blob[at] |= (lane & 1) << (x & 7);
      lane = uint32_t(lane) >> 1;
    }
  }
  if (wide) writeWord(blob, STAMP_AT, hashOf(board, size));
  seal(gbts::spanOf(blob, SLOT_BYTES), rule, edges, size);
}

static void encodeSlotWithDefault5(
  uint8_t* blob, const int32_t* board, int32_t rule, int32_t edges
) {
  const Size* const size = &NARROW;
  encodeSlot(blob, board, rule, edges, size);
}

__attribute__((always_inline))
static inline int32_t slotCell(const uint8_t* blob, int32_t x, int32_t y) {
  return (blob[CELLS_AT + y * ROW_BYTES + (x >> 3)] >> (x & 7)) & 1;
}

// Takes the cells out of a good slot of the narrow world.
__attribute__((noinline, optimize("O2")))
static void decodeSlot(const uint8_t* blob, int32_t* board) {
  gbts::fill(board, 0, 0, BOARD_WORDS);
  for (int32_t y = 0; y < HEIGHT; y++) {
    for (int32_t x = 0; x < WIDTH; x++) {
      board[2 * x + (y & 1)] |= uint32_t(slotCell(blob, x, y)) << (y >> 1);
    }
  }
}

// === storage/card.ts ============================================================================

// Reads and writes the SD card. format.ts has the layout.

static const SaveDefault BLOCKS[9] = {
  gbts::saveDefault(SETTINGS_BLOCK, 1, 0, nullptr, SETTINGS_BYTES),
  gbts::saveDefault(1, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(2, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(3, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(4, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(5, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(6, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(7, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(8, 1, 0, nullptr, SLOT_BYTES),
};

static void openCard() {
  gb.save.config(BLOCK_COUNT, BLOCKS, gbts::lengthOf(BLOCKS));
}

// A blob and the library's SD code make the deepest stack, so no frame may lie between them.
__attribute__((always_inline))
static inline int32_t readBlob(int32_t block, gbts::Span<uint8_t> blob) {
  if (!gb.sdInited) return BlobState::NoCard;
  return gb.save.get(block, blob.data, blob.length) ? inspect(blob) : BlobState::Empty;
}

// Returns whether it was written.
__attribute__((noinline))
static bool saveSlot(int32_t slot) {
  uint8_t blob[SLOT_BYTES] = {};
  encodeSlotWithDefault5(blob, cells, world.rule, world.walls ? 1 : 0);
  return gb.save.set(slot, blob, gbts::lengthOf(blob));
}

// Returns false, and changes nothing, unless the slot is good.
__attribute__((noinline))
static bool loadSlot(int32_t slot) {
  uint8_t blob[SLOT_BYTES] = {};
  if (readBlob(slot, blob) != BlobState::Good) return false;
  beginBoardEdit();
  decodeSlot(blob, cells);
  resetAges(cells);
  setLaws(ruleIn(blob), wallsIn(blob));
  return true;
}

static int32_t readSettings(uint8_t* blob) {
  const int32_t state = readBlob(SETTINGS_BLOCK, gbts::spanOf(blob, SETTINGS_BYTES));
  if (state != BlobState::Good) return state;
  const bool makesSense =
    blob[SettingAt::Speed] < gbts::lengthOf(SPEEDS) &&
    blob[SettingAt::Density] < gbts::lengthOf(DENSITIES) &&
    blob[SettingAt::Coloring] < COLORING_COUNT &&
    blob[SettingAt::Counters] < COUNTERS_COUNT;
  return makesSense ? BlobState::Good : BlobState::Damaged;
}

__attribute__((noinline))
static int32_t settingsOnCard() {
  uint8_t blob[SETTINGS_BYTES] = {};
  return readSettings(blob);
}

// Changes nothing unless the settings on the card are good.
__attribute__((noinline))
static int32_t loadSettings() {
  uint8_t blob[SETTINGS_BYTES] = {};
  const int32_t state = readSettings(blob);
  if (state != BlobState::Good) return state;
  setLaws(ruleIn(blob), wallsIn(blob));
  settings.speed = blob[SettingAt::Speed];
  settings.density = blob[SettingAt::Density];
  settings.coloring = blob[SettingAt::Coloring];
  settings.counters = blob[SettingAt::Counters];
  settings.autoRefill = blob[SettingAt::AutoRefill] != 0;
  settings.lights = blob[SettingAt::Lights] != 0;
  settings.sound = blob[SettingAt::Sound] != 0;
  return state;
}

// Returns whether they were written.
__attribute__((noinline))
static bool saveSettings() {
  uint8_t blob[SETTINGS_BYTES] = {};
  blob[SettingAt::Speed] = settings.speed;
  blob[SettingAt::Density] = settings.density;
  blob[SettingAt::Coloring] = settings.coloring;
  blob[SettingAt::Counters] = settings.counters;
  blob[SettingAt::AutoRefill] = settings.autoRefill ? 1 : 0;
  blob[SettingAt::Lights] = settings.lights ? 1 : 0;
  blob[SettingAt::Sound] = settings.sound ? 1 : 0;
  sealWithDefault4(blob, world.rule, world.walls ? 1 : 0);
  settings.changed = false;
  return gb.save.set(SETTINGS_BLOCK, blob, gbts::lengthOf(blob));
}

// === view/drawing.ts ============================================================================

// Boxes, text and icons on the 80x64 screen.

constexpr int32_t LETTER_WIDTH = 4;
// A line of text with a pixel above and below.
constexpr int32_t LINE_HEIGHT = 7;
constexpr int32_t MARGIN = 1;
// Where right-aligned text ends. A letter's last column is blank.
constexpr int32_t RIGHT_EDGE = WIDTH;

static const uint8_t LEFT_ARROW[7] = {8, 5, 0x20, 0x60, 0xe0, 0x60, 0x20};
static const uint8_t RIGHT_ARROW[7] = {8, 5, 0x80, 0xc0, 0xe0, 0xc0, 0x80};
static const uint8_t SIDEWAYS_ARROWS[7] = {8, 5, 0x28, 0x6c, 0xee, 0x6c, 0x28};
static const uint8_t UPRIGHT_ARROWS[7] = {8, 5, 0x20, 0x70, 0x00, 0x70, 0x20};

// The box must lie on the screen. The library's `fillRect` takes ten times as long.
__attribute__((noinline, optimize("O2")))
static void fillBox(int32_t x, int32_t y, int32_t width, int32_t height, Color color) {
  uint16_t* const screen = gb.display._buffer;
  for (int32_t row = y; row < y + height; row++) {
    const int32_t first = row * WIDTH + x;
    for (int32_t i = first; i < first + width; i++) screen[i] = uint16_t(color);
  }
}

static void drawIcon(int32_t x, int32_t y, const uint8_t* icon, Color color) {
  gb.display.setColor(color);
  gbts::drawBitmap(gb.display, x, y, icon);
}

static int32_t textWidth(const char* text) {
  return gbts::stringLength(text) * LETTER_WIDTH;
}

static int32_t numberWidth(int32_t value) {
  int32_t width = LETTER_WIDTH;
  for (int32_t limit = 10; limit <= value && limit < 1000000000; limit *= 10) width += LETTER_WIDTH;
  return width;
}

// What is printed next goes there, in that colour.
static void penAt(int32_t x, int32_t y, Color color) {
  gb.display.setColor(color);
  gb.display.setCursor(x, y);
}

static void printAt(int32_t x, int32_t y, const char* text, Color color) {
  penAt(x, y, color);
  gbts::print(text);
}

static void printRight(int32_t y, const char* text, Color color) {
  printAt(RIGHT_EDGE - textWidth(text), y, text, color);
}

// Where something that wide starts when it is centred.
static int32_t centred(int32_t width) {
  return (WIDTH - width + 1) >> 1;
}

static void printCentred(int32_t y, const char* text, Color color) {
  printAt(centred(textWidth(text)), y, text, color);
}

// Prints a label and a number after it, such as "Period 30".
static void printFigure(int32_t x, int32_t y, const char* label, int32_t value, Color color) {
  printAt(x, y, label, color);
  gbts::print(value);
}

// === view/counters.ts ===========================================================================

// What is known about the run, drawn over the grid.

constexpr int32_t GRAPH_HEIGHT = 14;
constexpr int32_t BAR_WIDTH = 2;

// The generation and the population, on the top line.
static void drawCounters() {
  const int32_t population = countCellsWithDefault2(cells);
  const bool roomy = world.generation < 1000000;
  const char* const label = roomy ? "Pop " : "P ";
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  printFigure(MARGIN, 1, roomy ? tr("Gen ", "Gén ") : "G ", world.generation, WHITE);
  printFigure(RIGHT_EDGE - textWidth(label) - numberWidth(population), 1, label, population, VALUE);
}

// Says that the run has died out, gone still or become periodic, if it has.
static void drawOutcome(int32_t top) {
  const int32_t period = periodAt(world.generation);
  if (period == 0) return;
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  if (period > 1) {
    printFigure(MARGIN, top + 1, tr("Period ", "Période "), period, KEY);
  } else if (countCellsWithDefault2(cells) > 0) {
    printAt(MARGIN, top + 1, tr("Still life", "Tout est stable"), KEY);
  } else {
    printAt(MARGIN, top + 1, tr("Died out", "Tout est mort"), KEY);
  }
}

// The latest populations, stretched from the least of them to the greatest.
static void drawGraph() {
  int32_t least = WIDTH * HEIGHT;
  int32_t greatest = 0;
  for (int32_t i = 0; i < populationCount; i++) {
    least = gbts::minimum(least, populations[i]);
    greatest = gbts::maximum(greatest, populations[i]);
  }
  fillBox(0, HEIGHT - GRAPH_HEIGHT, WIDTH, GRAPH_HEIGHT, PANEL);
  const int32_t range = gbts::maximum(greatest - least, GRAPH_HEIGHT - 2);
  for (int32_t i = 0; i < populationCount; i++) {
    const int32_t height = 1 + (populations[i] - least) * (GRAPH_HEIGHT - 2) / range;
    const int32_t x = (GRAPH_LENGTH - populationCount + i) * BAR_WIDTH;
    fillBox(x, HEIGHT - height, BAR_WIDTH, height, HIGHLIGHT);
    fillBox(x, HEIGHT - height, BAR_WIDTH, 1, VALUE);
  }
}

// === view/grid.ts ===============================================================================

// The whole grid on the screen, one cell a pixel. From one generation to the next, `ageAndPaint`
// keeps it up to date.

constexpr int32_t CELL_COUNT = WIDTH * HEIGHT;
constexpr int32_t SPOTS_A_FRAME = 8;
// It shares no factor with `CELL_COUNT`, so the spots scatter and reach every cell in turn.
constexpr int32_t SPOT_STRIDE = 3163;

static uint16_t lastSpot = 0;

__attribute__((noinline, optimize("O2")))
static void paintGrid() {
  uint16_t* const screen = gb.display._buffer;
  const Color* const colors = cellColors();
  for (int32_t x = 0; x < WIDTH; x++) {
    const uint8_t* const ages = grid[x];
    for (int32_t y = 0; y < HEIGHT; y++) screen[y * WIDTH + x] = uint16_t(colors[ages[y]]);
  }
}

// Looks at a few more pixels for anything that the system has drawn over the grid.
__attribute__((noinline, optimize("O2")))
static bool looksDamaged() {
  const uint16_t* const screen = gb.display._buffer;
  const Color* const colors = cellColors();
  int32_t spot = lastSpot;
  int32_t wrongBits = 0;
  for (int32_t i = 0; i < SPOTS_A_FRAME; i++) {
    spot += SPOT_STRIDE;
    if (spot >= CELL_COUNT) spot -= CELL_COUNT;
    const int32_t x = gbts::divideSigned<HEIGHT>(spot);
    const int32_t y = gbts::moduloSigned<HEIGHT>(spot);
    wrongBits |= screen[y * WIDTH + x] ^ uint16_t(colors[grid[x][y]]);
  }
  lastSpot = spot;
  return wrongBits != 0;
}

// === view/hints.ts ==============================================================================

// Lines that say what the buttons do.

namespace Key {
  constexpr int32_t A = 0;
  constexpr int32_t B = 1;
  constexpr int32_t Menu = 2;
  constexpr int32_t Sideways = 3;
  constexpr int32_t Upright = 4;
}

static const char* const KEY_NAMES[3] = {"A", "B", "MENU"};
constexpr int32_t GAP = 2;

// The top of the last line of the screen.
constexpr int32_t FOOTER = HEIGHT - LINE_HEIGHT;

static int32_t keyWidth(int32_t key) {
  if (key == Key::Sideways) return 8 + GAP;
  if (key == Key::Upright) return 4 + GAP;
  return textWidth(KEY_NAMES[key]) + GAP;
}

static void drawHint(int32_t x, int32_t y, int32_t key, const char* action) {
  if (key == Key::Sideways) {
    drawIcon(x, y, SIDEWAYS_ARROWS, KEY);
  } else if (key == Key::Upright) {
    drawIcon(x - 1, y, UPRIGHT_ARROWS, KEY);
  } else {
    printAt(x, y, KEY_NAMES[key], KEY);
  }
  printAt(x + keyWidth(key), y, action, WHITE);
}

// Starts a line with a hint on its left.
static void leftHint(int32_t top, int32_t key, const char* action) {
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  drawHint(MARGIN, top + 1, key, action);
}

static void rightHint(int32_t top, int32_t key, const char* action) {
  drawHint(RIGHT_EDGE - keyWidth(key) - textWidth(action), top + 1, key, action);
}

// The usual last line: one hint, and B to go back.
static void drawFooter(int32_t key, const char* action) {
  leftHint(FOOTER, key, action);
  rightHint(FOOTER, Key::B, tr("Back", "Retour"));
}

static void drawYesOrNo() {
  leftHint(FOOTER, Key::A, tr("Yes", "Oui"));
  rightHint(FOOTER, Key::B, tr("No", "Non"));
}

// === view/notices.ts ============================================================================

// A message that stays over the grid for a few seconds.

namespace Notice {
  constexpr int32_t Speed = 0;
  // The counters, and the outcome if there is one.
  constexpr int32_t Status = 1;
  constexpr int32_t Drawing = 2;
  constexpr int32_t NoCard = 3;
  constexpr int32_t SettingsDamaged = 4;
  constexpr int32_t SettingsNewer = 5;
}

constexpr int32_t BRIEF = 50;
constexpr int32_t LONG = 125;

static int32_t notice = Notice::Speed;
static uint8_t framesLeft = 0;

static bool isWarning() {
  return notice >= Notice::NoCard;
}

static void showNotice(int32_t next) {
  if (framesLeft > 0 && isWarning() && next == Notice::Status) return;
  notice = next;
  framesLeft = isWarning() ? LONG : BRIEF;
}

static void hideNotice() {
  framesLeft = 0;
}

static bool hasNotice() {
  return framesLeft > 0;
}

static void notices_drawLine(int32_t top, const char* text, Color color) {
  fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  printAt(MARGIN, top + 1, text, color);
}

static void drawWarning(const char* first, const char* second) {
  notices_drawLine(0, first, WARNING);
  notices_drawLine(LINE_HEIGHT, second, WARNING);
}

static int32_t speedWidth() {
  if (settings.speed == gbts::lengthOf(SPEEDS) - 1) return textWidth("Max");
  return numberWidth(SPEEDS[settings.speed]) + textWidth("/s");
}

// Prints the speed where the pen is.
static void printSpeed() {
  if (settings.speed == gbts::lengthOf(SPEEDS) - 1) {
    gbts::print("Max");
  } else {
    gbts::print(SPEEDS[settings.speed], "/s");
  }
}

static void drawNotice() {
  if (framesLeft == 0) return;
  framesLeft--;
  const int32_t top = settings.counters == Counters::Off ? 0 : LINE_HEIGHT;
  switch (notice) {
    case Notice::Speed:
      notices_drawLine(top, tr("Speed ", "Vitesse "), WHITE);
      printSpeed();
      break;
    case Notice::Status:
      // Counters that are switched on say it all already.
      if (settings.counters != Counters::Off) break;
      drawCounters();
      drawOutcome(LINE_HEIGHT);
      break;
    case Notice::Drawing:
      notices_drawLine(top, tr("Paused: B plays", "Pause : B reprend"), WHITE);
      break;
    case Notice::NoCard:
      drawWarning(
        tr("No SD card:", "Pas de carte SD :"), tr("settings not saved", "réglages non sauvés")
      );
      break;
    case Notice::SettingsDamaged:
      drawWarning(
        tr("Saved settings are", "Les réglages sauvés"), tr("damaged", "sont endommagés")
      );
      break;
    case Notice::SettingsNewer:
      drawWarning(
        tr("Settings are from", "Réglages d'une"), tr("a newer version", "version ultérieure")
      );
      break;
  }
}

// === world/refill.ts ============================================================================

// Random fills. Their live cells start with an age from 1 to 3.

constexpr int32_t LOT_BITS = 7;
constexpr int32_t LOTS = 1 << LOT_BITS;
constexpr int32_t LOTS_A_DRAW = 4;

__attribute__((always_inline))
static inline void sow(int32_t x, int32_t y, int32_t age) {
  grid[x][y] = age;
  if (age != 0) cells[2 * x + (y & 1)] |= 1u << ((y >> 1) & 31);
}

// Draws the same random numbers as the tutorial, in the same order.
__attribute__((noinline, optimize("O2")))
static void fillLikeTutorial() {
  for (int32_t y = 0; y < HEIGHT; y++) {
    for (int32_t x = 0; x < WIDTH; x++) sow(x, y, gbts::random(0, 2) == 0 ? gbts::random(1, 4) : 0);
  }
}

// Makes a random number serve several cells, since drawing them is most of a fill's time.
__attribute__((noinline, optimize("O2")))
static void fillQuickly(int32_t percent) {
  const int32_t livingLots = gbts::divideSmall<100>(percent * LOTS + 50);
  for (int32_t y = 0; y < HEIGHT; y++) {
    int32_t draw = 0;
    for (int32_t x = 0; x < WIDTH; x++) {
      if (uint32_t(x) % LOTS_A_DRAW == 0) draw = gbts::random(0, 1 << (LOTS_A_DRAW * LOT_BITS));
      const int32_t lot = draw & (LOTS - 1);
      draw >>= LOT_BITS;
      sow(x, y, lot < livingLots ? 1 + gbts::moduloSmall<3>(lot) : 0);
    }
  }
}

// The tutorial has no other density, and never refills by itself.
static void refill(bool automatic) {
  beginBoardEdit();
  gbts::fill(cells, 0);
  if (automatic || settings.density != NORMAL_DENSITY) {
    fillQuickly(DENSITIES[settings.density]);
  } else {
    fillLikeTutorial();
  }
  adoptGrid(cells);
}

// === world/replay.ts ============================================================================

// Life cannot run backwards, so an earlier generation is reached by replaying from a board that
// was kept. The replay is shared out over as many frames as it needs.

// The cycles that a frame gives to the replay; the rest is for drawing.
constexpr int32_t replay_FRAME_BUDGET = 380000;
constexpr int32_t AGEING_COST = 14000;
constexpr int32_t AGEING_COST_A_CELL = 45;

constexpr int32_t NOT_REPLAYING = -1;

static int32_t origin = 0;
static int32_t target = NOT_REPLAYING;

static bool isReplaying() {
  return target != NOT_REPLAYING;
}

// No age counts further back than this, so the replay follows ages only from here on.
static int32_t firstAged() {
  return gbts::maximum(0, target - (MAX_AGE - 1));
}

static void beginAgeing() {
  resetAges(cells);
  forgetPopulations();
  recordPopulation(countCellsWithDefault2(cells));
}

static void beginReplay(int32_t generation) {
  target = generation;
  origin = latestKept(firstAged());
  // At generation 0 the cells are the start, which is only copied by the first step.
  if (world.generation != 0) recall(cells, origin);
  world.generation = origin;
  if (origin == firstAged()) beginAgeing();
}

// Call it when the cells are replaced.
static void abandonReplay() {
  target = NOT_REPLAYING;
}

// Does one frame's share.
static void continueReplay() {
  int32_t budget = replay_FRAME_BUDGET;
  while (world.generation < target) {
    const bool aged = world.generation + 1 >= firstAged();
    budget -= stepCost();
    if (aged) budget -= AGEING_COST + AGEING_COST_A_CELL * countCellsWithDefault2(cells);
    if (budget < 0) return;
    if (target - world.generation > 2 * CHECKPOINT_SPACING) {
      // Far from the target the old checkpoints stay, so that giving up can return to them.
      stepWithDefault4(cells, world.rule, world.walls ? 1 : 0);
      world.generation++;
    } else {
      advance();
    }
    if (world.generation == firstAged()) {
      beginAgeing();
    } else if (aged) {
      ageUnseen(cells);
      recordPopulation(countCellsWithDefault2(cells));
    }
  }
  target = NOT_REPLAYING;
}

// Whether the replay has had to start from further back than the checkpoints ever are.
static bool isLongReplay() {
  return isReplaying() && target - origin > 4 * CHECKPOINT_SPACING;
}

// From 0 to `full`.
static int32_t replayProgress(int32_t full) {
  const int32_t share = (target - origin) / full + 1;
  if (share > 100) return (world.generation - origin) / share;
  return (world.generation - origin) * full / gbts::maximum(1, target - origin);
}

// === screens/rewinding.ts =======================================================================

// Stepping back. A step takes a few frames of replay, and presses that come meanwhile add up.

constexpr int32_t NONE = -1;

static int32_t wanted = NONE;
// The generation on the screen.
static int32_t shown = 0;

static bool isRewinding() {
  return wanted != NONE;
}

static void rewindBy(int32_t generations) {
  if (isRewinding()) {
    wanted = gbts::maximum(0, wanted - generations);
  } else if (world.generation > 0) {
    shown = world.generation;
    wanted = gbts::maximum(0, shown - generations);
  }
}

// Returns to the generation on the screen.
static void cancelRewind() {
  wanted = shown;
  beginReplay(wanted);
}

// Call it when the cells are about to be replaced.
static void abandonRewind() {
  wanted = NONE;
  abandonReplay();
}

// Does one frame's share.
static void continueRewind() {
  if (!isReplaying()) beginReplay(wanted);
  continueReplay();
  if (isReplaying()) return;
  shown = world.generation;
  if (shown == wanted) wanted = NONE;
}

static void drawRewindProgress() {
  if (isLongReplay()) {
    constexpr int32_t top = HEIGHT - LINE_HEIGHT - 1;
    fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
    printAt(MARGIN, top + 1, tr("Replaying", "Calcul"), WHITE);
    rightHint(top, Key::B, tr("Cancel", "Annuler"));
  }
  fillBox(0, HEIGHT - 1, WIDTH, 1, FAINT);
  fillBox(0, HEIGHT - 1, replayProgress(WIDTH), 1, VALUE);
}

// === screens/running.ts =========================================================================

// How the run moves on from frame to frame while the grid is shown.

constexpr int32_t FRAME_RATE = 25;

// The cycles that a frame gives to generations; the rest is for ages and drawing.
constexpr int32_t running_FRAME_BUDGET = 312000;

// The lights and the sound move on every eighth frame.
constexpr int32_t BEAT_MASK = 7;

constexpr int32_t FRAMES_BEFORE_REFILL = 75;

// The part of a generation that is owed, in 25ths.
static uint8_t owed = 0;
static uint8_t framesSinceOutcome = 0;

// How many generations this frame takes at the chosen speed.
static int32_t generationsDue() {
  int32_t due = 0;
  int32_t left = owed + SPEEDS[settings.speed];
  for (; left >= FRAME_RATE; left -= FRAME_RATE) due++;
  owed = left;
  return due;
}

// Takes as many of them as fit, and may paint the last. Ages count once for them all.
static void runGenerations(int32_t count, bool forGraph, bool paint) {
  if (count == 0) return;
  if (forGraph && populationCount == 0) recordPopulation(countCellsWithDefault2(cells));
  int32_t budget = running_FRAME_BUDGET - stepCost();
  for (int32_t i = 0; i < count && budget >= 0; i++) {
    advance();
    budget -= stepCost();
  }
  if (paint) {
    ageAndPaint(cells);
  } else {
    ageUnseen(cells);
  }
  if (forGraph) recordPopulation(countCellsWithDefault2(cells));
}

static void keepBeat(bool audible) {
  if ((gb.frameCount & BEAT_MASK) != 1 || !(settings.lights || settings.sound)) return;
  followPopulation(countCellsWithDefault2(cells), audible);
}

// Whether a run that has died out, gone still or become periodic has been shown long enough.
static bool isTimeToRefill() {
  if (!settings.autoRefill || world.paused || periodAt(world.generation) == 0) {
    framesSinceOutcome = 0;
    return false;
  }
  if (++framesSinceOutcome <= FRAMES_BEFORE_REFILL) return false;
  framesSinceOutcome = 0;
  return true;
}

// === screens/play.ts ============================================================================

// The grid, one cell a pixel. Until the player presses something other than A, nothing is drawn
// over it and nothing is heard.

constexpr int32_t HINT_FRAMES = 75;

// Whether the player has pressed anything but A.
static bool awake = false;
static uint8_t hintFrames = 0;
// Whether the screen may hold anything but the cells' colours.
static bool stale = false;
static bool outcomeAnnounced = false;
// MENU waits for a rewind to end.
static bool menuWanted = false;

// Call it after changing cells without painting them.
static void repaintGrid() {
  stale = true;
}

static void keepSettings() {
  const int32_t state = settingsOnCard();
  if (state == BlobState::Damaged || state == BlobState::Newer) {
    goTo(Screen::ReplaceSettings);
  } else if (!saveSettings()) {
    showNotice(Notice::NoCard);
  }
}

static void enterPlay() {
  repaintGrid();
  hideNotice();
  hintFrames = HINT_FRAMES;
  if (settings.changed) keepSettings();
}

// The first press shows the hints. Later ones that change no mode clear them out of the way.
static void wake(bool changesMode) {
  hintFrames = changesMode || !awake ? HINT_FRAMES : gbts::minimum(hintFrames, HINT_FRAMES >> 2);
  awake = true;
}

static void changeSpeed(int32_t change) {
  wake(false);
  const int32_t speed = clamp(settings.speed + change, 0, gbts::lengthOf(SPEEDS) - 1);
  if (speed != settings.speed) settings.changed = true;
  settings.speed = speed;
  showNotice(Notice::Speed);
}

static void pause(bool paused) {
  wake(paused != world.paused);
  world.paused = paused;
  if (paused) showNotice(Notice::Status);
}

// Returns whether to step one generation on.
static bool readButtons() {
  const bool patient = isLongReplay();
  if (gb.buttons.pressed(BUTTON_B)) {
    if (patient) {
      cancelRewind();
    } else {
      pause(!world.paused);
    }
  }
  if (gb.buttons.pressed(BUTTON_MENU)) menuWanted = true;
  if (gb.buttons.pressed(BUTTON_UP)) changeSpeed(1);
  if (gb.buttons.pressed(BUTTON_DOWN)) changeSpeed(-1);
  const bool back = patient ? gb.buttons.pressed(BUTTON_LEFT) : repeats(BUTTON_LEFT);
  const bool on = patient ? gb.buttons.pressed(BUTTON_RIGHT) : repeats(BUTTON_RIGHT);
  if (back == on) return false;
  pause(true);
  if (on && !isRewinding()) return true;
  rewindBy(back ? 1 : -1);
  return false;
}

static void announceOutcome() {
  const bool known = periodAt(world.generation) != 0;
  if (known && !outcomeAnnounced) {
    showNotice(Notice::Status);
    chime();
  }
  outcomeAnnounced = known;
}

static void updatePlay() {
  const bool stepping = readButtons();
  const bool asked = gb.buttons.pressed(BUTTON_A);
  const bool refilling = isTimeToRefill() || asked;
  if (refilling) {
    abandonRewind();
    refill(!asked);
    repaintGrid();
  }
  if (isRewinding()) {
    continueRewind();
    repaintGrid();
    return;
  }
  if (menuWanted) {
    menuWanted = false;
    awake = true;
    goTo(Screen::Menu);
    return;
  }
  const int32_t due = world.paused ? (stepping ? 1 : 0) : generationsDue();
  const bool forGraph = awake || settings.counters == Counters::Graph;
  runGenerations(refilling ? gbts::minimum(due, 1) : due, forGraph, !stale);
  keepBeat(awake);
  if (awake) announceOutcome();
}

static void drawHints() {
  constexpr int32_t first = FOOTER - 2 * LINE_HEIGHT;
  constexpr int32_t second = FOOTER - LINE_HEIGHT;
  leftHint(first, Key::B, world.paused ? tr("Play", "Jouer") : "Pause");
  rightHint(first, Key::A, tr("Refill", "Remplir"));
  leftHint(second, Key::Sideways, tr("Step", "Pas"));
  rightHint(second, Key::Upright, tr("Speed", "Vitesse"));
  leftHint(FOOTER, Key::Menu, tr("Edit and more", "Dessiner, etc."));
}

static void drawOverlays() {
  if (settings.counters != Counters::Off) {
    drawCounters();
    drawOutcome(LINE_HEIGHT);
  }
  drawNotice();
  if (hintFrames > 0) {
    hintFrames--;
    drawHints();
  } else if (settings.counters == Counters::Graph) {
    drawGraph();
  }
}

static void drawPlay() {
  // The ages are of some earlier generation, so the last picture stays.
  if (isReplaying()) {
    drawRewindProgress();
    return;
  }
  if (stale || looksDamaged()) paintGrid();
  stale = hintFrames > 0 || hasNotice() || settings.counters != Counters::Off;
  if (stale) drawOverlays();
}

// === view/zoom.ts ===============================================================================

// The editor's view: part of the grid, enlarged, that scrolls to follow a cursor.

constexpr int32_t VIEW_TOP = LINE_HEIGHT;
constexpr int32_t VIEW_HEIGHT = HEIGHT - 2 * LINE_HEIGHT;

// Pixels a cell. Each divides the view's width and height.
constexpr int32_t CLOSE = 5;
constexpr int32_t WIDE = 2;
constexpr int32_t WHOLE = 1;

struct View {
  uint8_t cursorX;
  uint8_t cursorY;
  uint8_t zoom;
  // The cell at the top left, and how many are in sight.
  uint8_t left;
  uint8_t top;
  uint8_t columns;
  uint8_t rows;
};

static View view = {WIDTH >> 1, HEIGHT >> 1, WHOLE, 0, 0, WIDTH, VIEW_HEIGHT};

// Scrolls so that at least that many cells show on each side of the cursor.
static void followCursor(int32_t marginX, int32_t marginY) {
  const int32_t x = gbts::minimum(marginX, (view.columns - 1) >> 1);
  const int32_t y = gbts::minimum(marginY, (view.rows - 1) >> 1);
  const int32_t left = clamp(view.left, view.cursorX + x + 1 - view.columns, view.cursorX - x);
  const int32_t top = clamp(view.top, view.cursorY + y + 1 - view.rows, view.cursorY - y);
  view.left = clamp(left, 0, WIDTH - view.columns);
  view.top = clamp(top, 0, HEIGHT - view.rows);
}

static void setZoom(int32_t zoom) {
  view.zoom = zoom;
  view.columns = WIDTH / zoom;
  view.rows = VIEW_HEIGHT / zoom;
  followCursor(WIDTH, HEIGHT);
}

static void nextZoom() {
  if (view.zoom == CLOSE) {
    setZoom(WIDE);
  } else {
    setZoom(view.zoom == WIDE ? WHOLE : CLOSE);
  }
}

// Moves the cursor by the pad, round the edges if `wraps`.
static void moveCursor(bool wraps) {
  const int32_t dx = (repeats(BUTTON_RIGHT) ? 1 : 0) - (repeats(BUTTON_LEFT) ? 1 : 0);
  const int32_t dy = (repeats(BUTTON_DOWN) ? 1 : 0) - (repeats(BUTTON_UP) ? 1 : 0);
  view.cursorX = wraps
    ? input_cycle(view.cursorX, dx, WIDTH)
    : clamp(view.cursorX + dx, 0, WIDTH - 1);
  view.cursorY = wraps
    ? input_cycle(view.cursorY, dy, HEIGHT)
    : clamp(view.cursorY + dy, 0, HEIGHT - 1);
}

// Puts the cursor on the cell under a pixel, if there is one.
static bool pointCursor(int32_t x, int32_t y) {
  if (y < VIEW_TOP || y >= VIEW_TOP + VIEW_HEIGHT) return false;
  view.cursorX = view.left + x / view.zoom;
  view.cursorY = view.top + (y - VIEW_TOP) / view.zoom;
  return true;
}

// Fills a cell of the grid, if it is in sight. Close up, a line stays between cells.
__attribute__((always_inline))
static inline void fillCell(int32_t x, int32_t y, Color color) {
  const int32_t column = x - view.left;
  const int32_t row = y - view.top;
  if (column < 0 || column >= view.columns || row < 0 || row >= view.rows) return;
  if (view.zoom == WHOLE) {
    gb.display._buffer[(VIEW_TOP + row) * WIDTH + column] = uint16_t(color);
  } else {
    const int32_t size = view.zoom == CLOSE ? CLOSE - 1 : view.zoom;
    fillBox(column * view.zoom, VIEW_TOP + row * view.zoom, size, size, color);
  }
}

// Draws the cells in sight, under a line with the cursor's coordinates.
__attribute__((noinline, optimize("O2")))
static void drawView() {
  const Color* const colors = cellColors();
  const bool lined = view.zoom == CLOSE;
  fillBox(0, VIEW_TOP, WIDTH, VIEW_HEIGHT, lined ? FAINT : BLACK);
  for (int32_t x = view.left; x < view.left + view.columns; x++) {
    const uint8_t* const ages = grid[x];
    for (int32_t y = view.top; y < view.top + view.rows; y++) {
      if (lined || ages[y] != 0) fillCell(x, y, colors[ages[y]]);
    }
  }
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  penAt(MARGIN, 1, WHITE);
  gbts::print("x", view.cursorX, " y", view.cursorY);
}

__attribute__((always_inline))
static inline Color cursorColor() {
  return (gb.frameCount & 8) == 0 ? CURSOR : CURSOR_BLINK;
}

// A frame round the cursor's cell.
static void drawCursor() {
  const int32_t size = view.zoom == CLOSE ? CLOSE + 1 : view.zoom + 2;
  const int32_t x = (view.cursorX - view.left) * view.zoom - 1;
  const int32_t y = VIEW_TOP + (view.cursorY - view.top) * view.zoom - 1;
  gb.display.setColor(cursorColor());
  gbts::drawRect(gb.display, x, y, size, size);
}

// === desktop/protocol.ts ========================================================================

// The words that the desktop sends to the game's `receive`. Recordings hold them, so a word keeps
// its meaning for good. Each stands alone, and the game ignores any that it does not know.

constexpr int32_t COMMAND_SHIFT = 28;

namespace Command {
  // Empties the board, and sets the rule (bits 0 to 17), the edges (18 and 19) and the wide world
  // (20). With bit 21, the frame shows the board as it came, and takes no step. `Cells` or
  // `WideCells` follow.
  constexpr int32_t Load = 1;
  // Brings to life up to 16 cells of a row: see `cellsWord`.
  constexpr int32_t Cells = 2;
  // Draws or erases the cell under a pixel of the 80x64 screen: see `pointWord`.
  constexpr int32_t Point = 3;
  // Logs `board RULE EDGES`, then a line for each word of the `Board`, all in signed decimals.
  // In the wide world the first word is `wide`.
  constexpr int32_t Copy = 4;
  // `Cells`, with room for the wide world's places.
  constexpr int32_t WideCells = 5;
  // `Point`, for a pixel of the 160x128 panel.
  constexpr int32_t FinePoint = 6;
}

constexpr int32_t CELLS_A_WORD = 16;

constexpr int32_t RULE_MASK = 0x3ffff;
constexpr int32_t EDGES_SHIFT = 18;

constexpr int32_t Y_SHIFT = 7;
constexpr int32_t CELLS_SHIFT = 12;
constexpr int32_t FINE_X_SHIFT = 15;
constexpr int32_t ALIVE_FLAG = 1 << 13;
constexpr int32_t FIRST_FLAG = 1 << 14;

static int32_t commandOf(int32_t word_) {
  return word_ >> COMMAND_SHIFT;
}

// It may be 3, which stands for none.
static int32_t loadEdges(int32_t word_) {
  return (word_ >> EDGES_SHIFT) & 3;
}

static int32_t cellsX(int32_t word_) {
  return (word_ & (commandOf(word_) == Command::WideCells ? 15 : 7)) << 4;
}

static int32_t cellsY(int32_t word_) {
  return commandOf(word_) == Command::WideCells ? (word_ >> 4) & 127 : (word_ >> 3) & 63;
}

static int32_t cellsOf(int32_t word_) {
  return (word_ >> CELLS_SHIFT) & 0xffff;
}

// In the panel's pixels, for both kinds of point.
static int32_t pointX(int32_t word_) {
  return commandOf(word_) == Command::FinePoint ? (word_ >> FINE_X_SHIFT) & 255 : 2 * (word_ & 127);
}

static int32_t pointY(int32_t word_) {
  return commandOf(word_) == Command::FinePoint ? word_ & 127 : 2 * ((word_ >> Y_SHIFT) & 63);
}

// === desktop/receive.ts =========================================================================

// The desktop has time to spare, and must not see the cells of a replay that is half done.
static void finishRewind() {
  while (isRewinding()) continueRewind();
}

static void receive_load(int32_t word_) {
  if (!isValidRule(word_ & RULE_MASK)) return;
  abandonRewind();
  clearBoard();
  setLaws(word_ & RULE_MASK, loadEdges(word_) != 0);
  world.paused = false;
  goTo(Screen::Play);
}

static void addCells(int32_t word_) {
  if (cellsX(word_) >= WIDTH) return;
  finishRewind();
  for (int32_t k = 0; k < CELLS_A_WORD; k++) {
    if (((cellsOf(word_) >> k) & 1) != 0) addCell(cellsX(word_) + k, cellsY(word_));
  }
}

static void point(int32_t word_) {
  const int32_t x = pointX(word_) >> 1;
  const int32_t y = pointY(word_) >> 1;
  const bool alive = (word_ & ALIVE_FLAG) != 0;
  if (x >= WIDTH || y >= HEIGHT) return;
  if ((word_ & FIRST_FLAG) != 0) beginStroke();
  if (navigation.screen == Screen::Play) {
    finishRewind();
    // Cells drawn one by one would die as fast as they came.
    if (!world.paused) showNotice(Notice::Drawing);
    world.paused = true;
    drawCell(x, y, alive);
  } else if (navigation.screen == Screen::Editor && !navigation.popup && pointCursor(x, y)) {
    drawCell(view.cursorX, view.cursorY, alive);
  }
}

static void copy() {
  finishRewind();
  gbts::log("board ", world.rule, " ", world.walls ? 1 : 0);
  for (const int32_t word_ : cells) gbts::log(word_);
}

// Takes one word from the desktop: see protocol.ts.
static void obey(int32_t word_) {
  switch (commandOf(word_)) {
    case Command::Load:
      receive_load(word_);
      break;
    case Command::Cells:
      addCells(word_);
      break;
    case Command::Point:
      point(word_);
      break;
    case Command::Copy:
      copy();
      break;
  }
  repaintGrid();
}

// === view/page.ts ===============================================================================

// The parts of a screen that hides the grid: a title, rows to choose from, and a note below them.

static void beginPage(const char* title) {
  fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  fillBox(0, LINE_HEIGHT, WIDTH, HEIGHT - LINE_HEIGHT, BLACK);
  printAt(MARGIN, 1, title, VALUE);
}

static int32_t rowTop(int32_t row) {
  return LINE_HEIGHT * (row + 1) + 1;
}

static void drawChoice(int32_t x, int32_t top, int32_t width, const char* label, bool chosen) {
  if (chosen) fillBox(x, top, width, LINE_HEIGHT, HIGHLIGHT);
  printAt(x + MARGIN, top + 1, label, WHITE);
}

static void drawRow(int32_t row, int32_t chosenRow, const char* label, const char* value) {
  drawChoice(0, rowTop(row), WIDTH, label, row == chosenRow);
  printAt(RIGHT_EDGE - textWidth(value), rowTop(row) + 1, value, VALUE);
}

static const char* onOrOff(bool on) {
  return on ? tr("On", "Oui") : tr("Off", "Non");
}

// Two lines above the footer.
static void drawNote(const char* first, const char* second, Color color) {
  printAt(MARGIN, FOOTER - 13, first, color);
  printAt(MARGIN, FOOTER - 6, second, color);
}

// A short list in the corner above the footer, over whatever is there.
static void drawPopupRow(
  int32_t row, int32_t rows, int32_t chosenRow, const char* label, int32_t width
) {
  const int32_t top = FOOTER - (rows - row) * LINE_HEIGHT;
  fillBox(WIDTH - width, top, width, LINE_HEIGHT, PANEL);
  drawChoice(WIDTH - width, top, width, label, row == chosenRow);
}

// === screens/tools.ts ===========================================================================

// The small list that MENU opens in the editor and while stamping. It stays open, so that a tool
// can be used again and again with the grid in sight.

constexpr int32_t NO_TOOL = -1;
constexpr int32_t WIDTH_OF_LIST = 29;

// Opens, closes and moves through the list, or leaves the screen. Returns the tool to use.
static int32_t chooseTool(int32_t count) {
  if (gb.buttons.pressed(BUTTON_MENU)) {
    navigation.popup = !navigation.popup;
    navigation.row = 0;
  } else if (gb.buttons.pressed(BUTTON_B)) {
    if (navigation.popup) {
      navigation.popup = false;
    } else {
      goTo(Screen::Play);
    }
  } else if (navigation.popup) {
    chooseRow(count);
    if (gb.buttons.pressed(BUTTON_A)) return navigation.row;
  }
  return NO_TOOL;
}

static void undoOrBuzz() {
  if (canUndo()) {
    tick();
  } else {
    buzz();
  }
  undo();
}

static void drawTool(int32_t tool, int32_t count, const char* name) {
  if (navigation.popup) drawPopupRow(tool, count, navigation.row, name, WIDTH_OF_LIST);
}

// `action` is what A does while the list is closed.
static void drawToolHints(const char* action) {
  if (navigation.popup) {
    leftHint(FOOTER, Key::A, tr("Use", "Utiliser"));
    rightHint(FOOTER, Key::B, tr("Close", "Fermer"));
  } else {
    rightHint(0, Key::B, tr("Done", "Fini"));
    leftHint(FOOTER, Key::A, action);
    rightHint(FOOTER, Key::Menu, tr("Tools", "Outils"));
  }
}

// === screens/editor.ts ==========================================================================

namespace editor_Tool {
  constexpr int32_t Undo = 0;
  constexpr int32_t Zoom = 1;
  constexpr int32_t Clear = 2;
}

constexpr int32_t editor_TOOL_COUNT = 3;

constexpr int32_t editor_SCROLL_MARGIN = 3;

// A flips the cell under the cursor, and does the same to every cell it is dragged over.
static bool brushIsDown = false;
static bool brushDraws = true;

static void enterEditor() {
  world.paused = true;
  brushIsDown = false;
  setZoom(CLOSE);
}

static bool isOnLiveCell() {
  return grid[view.cursorX][view.cursorY] != 0;
}

static void useBrush() {
  const int32_t x = view.cursorX;
  const int32_t y = view.cursorY;
  moveCursor(!world.walls);
  // A mouse moves the cursor too, and the view must hold still under it.
  if (x != view.cursorX || y != view.cursorY) {
    followCursor(editor_SCROLL_MARGIN, editor_SCROLL_MARGIN);
  }
  if (gb.buttons.pressed(BUTTON_A)) {
    brushIsDown = true;
    brushDraws = !isOnLiveCell();
    beginStroke();
  }
  if (brushIsDown) drawCell(view.cursorX, view.cursorY, brushDraws);
}

static void updateEditor() {
  const int32_t tool = chooseTool(editor_TOOL_COUNT);
  if (tool == editor_Tool::Undo) {
    undoOrBuzz();
  } else if (tool == editor_Tool::Zoom) {
    nextZoom();
  } else if (tool == editor_Tool::Clear) {
    clearBoard();
  }
  if (navigation.popup || gb.buttons.timeHeld(BUTTON_A) == 0) brushIsDown = false;
  if (!navigation.popup && navigation.screen == Screen::Editor) useBrush();
}

static void drawEditor() {
  const bool draws = brushIsDown ? brushDraws : !isOnLiveCell();
  drawView();
  drawCursor();
  drawTool(editor_Tool::Undo, editor_TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(editor_Tool::Zoom, editor_TOOL_COUNT, "Zoom");
  drawTool(editor_Tool::Clear, editor_TOOL_COUNT, tr("Clear", "Vider"));
  drawToolHints(draws ? tr("Draw", "Tracer") : tr("Erase", "Gommer"));
}

// === screens/help.ts ============================================================================

static void help_drawLine(int32_t row, const char* english, const char* french) {
  printAt(MARGIN, rowTop(row) + 2, tr(english, french), WHITE);
}

static void explainButtons() {
  beginPage(tr("Buttons", "Boutons"));
  drawHint(MARGIN, 11, Key::A, tr("Refill at random", "Remplir au hasard"));
  drawHint(MARGIN, 20, Key::B, tr("Pause, play", "Pause, reprise"));
  drawHint(MARGIN, 29, Key::Sideways, tr("Step back, on", "Reculer, avancer"));
  drawHint(MARGIN, 38, Key::Upright, tr("Faster, slower", "Plus, moins vite"));
  drawHint(MARGIN, 47, Key::Menu, tr("All the rest", "Tout le reste"));
}

static void explainLife() {
  beginPage(tr("Conway's rule", "Règle de Conway"));
  help_drawLine(0, "Each cell has 8", "Chaque cellule a 8");
  help_drawLine(1, "neighbours. It is", "voisines. Elle nait");
  help_drawLine(2, "born if 3 of them", "si 3 sont vivantes,");
  help_drawLine(3, "live, and survives", "et survit si 2 ou 3");
  help_drawLine(4, "if 2 or 3 do. If", "le sont. Sinon,");
  help_drawLine(5, "not, it dies.", "elle meurt.");
}

static void explainColors() {
  beginPage(tr("Colours", "Couleurs"));
  for (int32_t age = 1; age <= MAX_AGE; age++) fillBox(5 * age - 2, 12, 4, 6, AGE_COLORS[age]);
  printAt(MARGIN, 20, tr("Newborn", "Jeune"), DIM);
  printRight(20, tr("Old", "Vieille"), DIM);
  help_drawLine(4, "After a tutorial by", "Tiré du tutoriel de");
  help_drawLine(5, "Stéphane Calderoni", "Stéphane Calderoni");
}

static void (* const PAGES[3])() = {explainButtons, explainLife, explainColors};

static void updateHelp() {
  if (leavesFor(Screen::Menu)) return;
  const int32_t move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move != 0) tick();
  navigation.row = input_cycle(navigation.row, move, gbts::lengthOf(PAGES));
}

static void drawHelp() {
  PAGES[navigation.row]();
  penAt(RIGHT_EDGE - textWidth("1/3"), 1, DIM);
  gbts::print(navigation.row + 1, "/", gbts::lengthOf(PAGES));
  drawFooter(Key::Sideways, "Page");
}

// === library/patterns.generated.ts ==============================================================

// Generated from game/patterns/ at each build: edit the files there. Fingerprint dd506f3b860e4a97.

namespace PatternKind {
  constexpr int32_t StillLife = 0;
  constexpr int32_t Oscillator = 1;
  constexpr int32_t Spaceship = 2;
  constexpr int32_t Gun = 3;
  constexpr int32_t Puffer = 4;
  constexpr int32_t Reflector = 5;
  constexpr int32_t Methuselah = 6;
  constexpr int32_t Replicator = 7;
  constexpr int32_t Other = 8;
}

struct LibraryPattern {
  int32_t kind;
  const char* name;
  // Empty when it is the same as the name.
  const char* frenchName;
  // Empty, and 0, when not known.
  const char* discoverer;
  uint16_t year;
  // 0 when it has none. A reflector's is that of its fixed part.
  uint16_t period;
  // How far a spaceship or a puffer moves in a period.
  int16_t dx;
  int16_t dy;
  // The generation at which a methuselah settles on an open plane; 0 if not known, or not one.
  uint16_t lifespan;
  // The same when it is started alone in each world.
  uint16_t lifespanSmall;
  uint16_t lifespanWide;
  uint8_t width;
  uint8_t height;
  uint16_t population;
  // Where its cells start in PATTERN_BITS.
  uint32_t bits;
  // The rule with which it works alone. Bit n is n neighbours.
  uint16_t birth;
  uint16_t survival;
  // Whether it needs the wide world.
  bool wide;
  // In each world, the edges and the top left corner with which it works alone.
  int32_t edges;
  uint8_t x;
  uint8_t y;
  int32_t wideEdges;
  uint8_t wideX;
  uint8_t wideY;
};

// Sorted by kind.
static const LibraryPattern PATTERNS[102] = {
  {
    PatternKind::StillLife, "block", "bloc", "", 0, 1, 0, 0, 0, 0, 0, 2, 2, 4, 0, 0b1000, 0b1100,
    false, Edges::Torus, 39, 31, Edges::Torus, 79, 63,
  },
  {
    PatternKind::StillLife, "tub", "baignoire", "", 0, 1, 0, 0, 0, 0, 0, 3, 3, 4, 1, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "boat", "bateau", "", 0, 1, 0, 0, 0, 0, 0, 3, 3, 5, 3, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "aircraft carrier", "porte-avions", "", 0, 1, 0, 0, 0, 0, 0, 4, 3, 6, 5,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "barge", "", "", 0, 1, 0, 0, 0, 0, 0, 4, 4, 6, 7, 0b1000, 0b1100, false,
    Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "beehive", "ruche", "", 0, 1, 0, 0, 0, 0, 0, 4, 3, 6, 9, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "ship", "navire", "", 0, 1, 0, 0, 0, 0, 0, 3, 3, 6, 11, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "snake", "serpent", "", 0, 1, 0, 0, 0, 0, 0, 4, 2, 6, 13, 0b1000,
    0b1100, false, Edges::Torus, 38, 31, Edges::Torus, 78, 63,
  },
  {
    PatternKind::StillLife, "eater", "mangeur", "Bill Gosper", 1971, 1, 0, 0, 0, 0, 0, 4, 4, 7, 14,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "loaf", "pain", "", 0, 1, 0, 0, 0, 0, 0, 4, 4, 7, 16, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "long boat", "long bateau", "", 0, 1, 0, 0, 0, 0, 0, 4, 4, 7, 18,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "mango", "mangue", "", 0, 1, 0, 0, 0, 0, 0, 5, 4, 8, 20, 0b1000, 0b1100,
    false, Edges::Torus, 37, 30, Edges::Torus, 77, 62,
  },
  {
    PatternKind::StillLife, "pond", "mare", "", 0, 1, 0, 0, 0, 0, 0, 4, 4, 8, 23, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "ship-tie", "navires noués", "", 0, 1, 0, 0, 0, 0, 0, 6, 6, 12, 25,
    0b1000, 0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::StillLife, "eater 2", "mangeur 2", "Dave Buckingham", 0, 1, 0, 0, 0, 0, 0, 7, 7,
    19, 30, 0b1000, 0b1100, false, Edges::Torus, 36, 28, Edges::Torus, 76, 60,
  },
  {
    PatternKind::Oscillator, "blinker", "clignotant", "John Conway", 1970, 2, 0, 0, 0, 0, 0, 3, 1,
    3, 37, 0b1000, 0b1100, false, Edges::Torus, 38, 31, Edges::Torus, 78, 63,
  },
  {
    PatternKind::Oscillator, "beacon", "balise", "John Conway", 1970, 2, 0, 0, 0, 0, 0, 4, 4, 6, 38,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::Oscillator, "clock", "horloge", "Simon Norton", 1970, 2, 0, 0, 0, 0, 0, 4, 4, 6,
    40, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::Oscillator, "toad", "crapaud", "Simon Norton", 1970, 2, 0, 0, 0, 0, 0, 4, 2, 6, 42,
    0b1000, 0b1100, false, Edges::Torus, 38, 31, Edges::Torus, 78, 63,
  },
  {
    PatternKind::Oscillator, "bipole", "bipôle", "", 0, 2, 0, 0, 0, 0, 0, 5, 5, 8, 43, 0b1000,
    0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::Oscillator, "caterer", "traiteur", "Dean Hickerson", 1989, 3, 0, 0, 0, 0, 0, 8, 6,
    12, 47, 0b1000, 0b1100, false, Edges::Torus, 36, 29, Edges::Torus, 76, 61,
  },
  {
    PatternKind::Oscillator, "jam", "confiture", "Achim Flammenkamp", 1988, 3, 0, 0, 0, 0, 0, 6, 7,
    13, 53, 0b1000, 0b1100, false, Edges::Torus, 37, 28, Edges::Torus, 77, 60,
  },
  {
    PatternKind::Oscillator, "pulsar", "", "John Conway", 1970, 3, 0, 0, 0, 0, 0, 13, 13, 48, 59,
    0b1000, 0b1100, false, Edges::Torus, 33, 25, Edges::Torus, 73, 57,
  },
  {
    PatternKind::Oscillator, "mold", "moisissure", "Achim Flammenkamp", 1988, 4, 0, 0, 0, 0, 0, 6,
    6, 12, 81, 0b1000, 0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::Oscillator, "octagon 2", "octogone 2", "Goodman and Taber", 1971, 5, 0, 0, 0, 0, 0,
    8, 8, 16, 86, 0b1000, 0b1100, false, Edges::Torus, 36, 28, Edges::Torus, 76, 60,
  },
  {
    PatternKind::Oscillator, "fumarole", "fumerolle", "Dean Hickerson", 1989, 5, 0, 0, 0, 0, 0, 8,
    7, 18, 94, 0b1000, 0b1100, false, Edges::Torus, 36, 28, Edges::Torus, 76, 60,
  },
  {
    PatternKind::Oscillator, "unix", "", "Dave Buckingham", 1976, 6, 0, 0, 0, 0, 0, 8, 8, 16, 101,
    0b1000, 0b1100, false, Edges::Torus, 36, 28, Edges::Torus, 76, 60,
  },
  {
    PatternKind::Oscillator, "burloaferimeter", "", "Dave Buckingham", 1972, 7, 0, 0, 0, 0, 0, 10,
    11, 28, 109, 0b1000, 0b1100, false, Edges::Torus, 35, 26, Edges::Torus, 75, 58,
  },
  {
    PatternKind::Oscillator, "figure eight", "huit", "Simon Norton", 1970, 8, 0, 0, 0, 0, 0, 6, 6,
    18, 123, 0b1000, 0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::Oscillator, "Kok's galaxy", "galaxie de Kok", "Jan Kok", 1971, 8, 0, 0, 0, 0, 0, 9,
    9, 48, 128, 0b1000, 0b1100, false, Edges::Torus, 35, 27, Edges::Torus, 75, 59,
  },
  {
    PatternKind::Oscillator, "snacker", "grignoteur", "Mark Niemiec", 1972, 9, 0, 0, 0, 0, 0, 20,
    11, 40, 139, 0b1000, 0b1100, false, Edges::Torus, 30, 26, Edges::Torus, 70, 58,
  },
  {
    PatternKind::Oscillator, "dinner table", "table à manger", "Robert Wainwright", 1972, 12, 0, 0,
    0, 0, 0, 13, 13, 33, 167, 0b1000, 0b1100, false, Edges::Torus, 33, 25, Edges::Torus, 73, 57,
  },
  {
    PatternKind::Oscillator, "tumbler", "culbuteur", "George Collins", 1970, 14, 0, 0, 0, 0, 0, 9,
    5, 16, 189, 0b1000, 0b1100, false, Edges::Torus, 35, 29, Edges::Torus, 75, 61,
  },
  {
    PatternKind::Oscillator, "pentadecathlon", "pentadécathlon", "John Conway", 1970, 15, 0, 0, 0,
    0, 0, 10, 3, 12, 195, 0b1000, 0b1100, false, Edges::Torus, 35, 30, Edges::Torus, 75, 62,
  },
  {
    PatternKind::Oscillator, "cribbage", "", "Mitchell Riley", 2023, 19, 0, 0, 0, 0, 0, 32, 21, 92,
    199, 0b1000, 0b1100, false, Edges::Torus, 24, 21, Edges::Torus, 64, 53,
  },
  {
    PatternKind::Oscillator, "queen bee shuttle", "navette de la reine", "Bill Gosper", 1970, 30, 0,
    0, 0, 0, 0, 22, 9, 23, 283, 0b1000, 0b1100, false, Edges::Torus, 29, 27, Edges::Torus, 69, 59,
  },
  {
    PatternKind::Oscillator, "gourmet", "", "Dave Buckingham", 1978, 32, 0, 0, 0, 0, 0, 20, 20, 66,
    308, 0b1000, 0b1100, false, Edges::Torus, 30, 22, Edges::Torus, 70, 54,
  },
  {
    PatternKind::Oscillator, "p43 Snark loop", "boucle de Snarks", "Mike Playle", 2013, 43, 0, 0, 0,
    0, 0, 65, 65, 228, 358, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Torus, 47, 31,
  },
  {
    PatternKind::Oscillator, "twin bees shuttle", "abeilles jumelles", "Bill Gosper", 1971, 46, 0,
    0, 0, 0, 0, 27, 17, 38, 887, 0b1000, 0b1100, false, Edges::Torus, 26, 23, Edges::Torus, 66, 55,
  },
  {
    PatternKind::Oscillator, "centinal", "", "Bill Gosper", 0, 100, 0, 0, 0, 0, 0, 52, 17, 70, 945,
    0b1000, 0b1100, false, Edges::Torus, 14, 23, Edges::Torus, 54, 55,
  },
  {
    PatternKind::Spaceship, "glider", "planeur", "Richard Guy", 1970, 4, -1, -1, 0, 0, 0, 3, 3, 5,
    1056, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::Spaceship, "LWSS", "vaisseau léger", "John Conway", 1970, 4, -2, 0, 0, 0, 0, 5, 4,
    9, 1058, 0b1000, 0b1100, false, Edges::Torus, 37, 30, Edges::Torus, 77, 62,
  },
  {
    PatternKind::Spaceship, "MWSS", "vaisseau moyen", "John Conway", 1970, 4, -2, 0, 0, 0, 0, 6, 5,
    11, 1061, 0b1000, 0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::Spaceship, "HWSS", "vaisseau lourd", "John Conway", 1970, 4, -2, 0, 0, 0, 0, 7, 5,
    13, 1065, 0b1000, 0b1100, false, Edges::Torus, 36, 29, Edges::Torus, 76, 61,
  },
  {
    PatternKind::Spaceship, "loafer", "", "Josh Ball", 2013, 7, -1, 0, 0, 0, 0, 9, 9, 20, 1070,
    0b1000, 0b1100, false, Edges::Torus, 35, 27, Edges::Torus, 75, 59,
  },
  {
    PatternKind::Spaceship, "25P3H1V0.1", "", "Dean Hickerson", 1989, 3, 0, -1, 0, 0, 0, 16, 5, 25,
    1081, 0b1000, 0b1100, false, Edges::Torus, 32, 29, Edges::Torus, 72, 61,
  },
  {
    PatternKind::Spaceship, "crab", "crabe", "Jason Summers", 2000, 4, -1, -1, 0, 0, 0, 13, 12, 25,
    1091, 0b1000, 0b1100, false, Edges::Torus, 33, 26, Edges::Torus, 73, 58,
  },
  {
    PatternKind::Spaceship, "Coe ship", "vaisseau de Coe", "Tim Coe", 1995, 16, 8, 0, 0, 0, 0, 10,
    9, 28, 1111, 0b1000, 0b1100, false, Edges::Torus, 35, 27, Edges::Torus, 75, 59,
  },
  {
    PatternKind::Spaceship, "30P5H2V0", "", "Paul Tooke", 2000, 5, 0, -2, 0, 0, 0, 13, 11, 30, 1123,
    0b1000, 0b1100, false, Edges::Torus, 33, 26, Edges::Torus, 73, 58,
  },
  {
    PatternKind::Spaceship, "copperhead", "", "zdr", 2016, 10, 0, -1, 0, 0, 0, 6, 12, 30, 1141,
    0b1000, 0b1100, false, Edges::Torus, 37, 26, Edges::Torus, 77, 58,
  },
  {
    PatternKind::Spaceship, "dart", "fléchette", "David Bell", 1992, 3, 0, -1, 0, 0, 0, 15, 10, 34,
    1150, 0b1000, 0b1100, false, Edges::Torus, 32, 27, Edges::Torus, 72, 59,
  },
  {
    PatternKind::Spaceship, "Canada goose", "bernache", "Jason Summers", 1999, 4, -1, -1, 0, 0, 0,
    13, 12, 36, 1169, 0b1000, 0b1100, false, Edges::Torus, 33, 26, Edges::Torus, 73, 58,
  },
  {
    PatternKind::Spaceship, "weekender", "", "David Eppstein", 2000, 7, 0, -2, 0, 0, 0, 16, 11, 36,
    1189, 0b1000, 0b1100, false, Edges::Torus, 32, 26, Edges::Torus, 72, 58,
  },
  {
    PatternKind::Spaceship, "Schick engine", "moteur de Schick", "Paul Schick", 1972, 12, -6, 0, 0,
    0, 0, 20, 11, 39, 1211, 0b1000, 0b1100, false, Edges::Torus, 30, 26, Edges::Torus, 70, 58,
  },
  {
    PatternKind::Spaceship, "turtle", "tortue", "Dean Hickerson", 1989, 3, -1, 0, 0, 0, 0, 12, 10,
    44, 1239, 0b1000, 0b1100, false, Edges::Torus, 34, 27, Edges::Torus, 74, 59,
  },
  {
    PatternKind::Spaceship, "spider", "araignée", "David Bell", 1997, 5, 0, -1, 0, 0, 0, 27, 8, 58,
    1254, 0b1000, 0b1100, false, Edges::Torus, 26, 28, Edges::Torus, 66, 60,
  },
  {
    PatternKind::Spaceship, "fireship", "brûlot", "Simon Ekström", 2016, 10, 0, -1, 0, 0, 0, 12, 21,
    72, 1281, 0b1000, 0b1100, false, Edges::Torus, 34, 21, Edges::Torus, 74, 53,
  },
  {
    PatternKind::Spaceship, "lobster", "homard", "Matthias Merzenich", 2011, 7, -1, -1, 0, 0, 0, 26,
    26, 83, 1313, 0b1000, 0b1100, false, Edges::Torus, 27, 19, Edges::Torus, 67, 51,
  },
  {
    PatternKind::Spaceship, "2-engine Cordership", "Cordership à 2", "Aidan Pierce", 2017, 96, 8, 8,
    0, 0, 0, 41, 49, 100, 1398, 0b1000, 0b1100, false, Edges::Torus, 19, 7, Edges::Torus, 59, 39,
  },
  {
    PatternKind::Spaceship, "dragon", "", "Paul Tooke", 2000, 6, -1, 0, 0, 0, 0, 29, 18, 102, 1650,
    0b1000, 0b1100, false, Edges::Torus, 25, 23, Edges::Torus, 65, 55,
  },
  {
    PatternKind::Spaceship, "snail", "escargot", "Tim Coe", 1996, 5, -1, 0, 0, 0, 0, 38, 21, 128,
    1716, 0b1000, 0b1100, false, Edges::Torus, 21, 21, Edges::Torus, 61, 53,
  },
  {
    PatternKind::Spaceship, "7-engine Cordership", "Cordership à 7", "Dean Hickerson", 1993, 96, -8,
    -8, 0, 0, 0, 71, 65, 180, 1816, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Torus, 44, 31,
  },
  {
    PatternKind::Spaceship, "Sir Robin", "", "Goucher and Rokicki", 2018, 6, -1, -2, 0, 0, 0, 31,
    79, 282, 2393, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Torus, 64, 24,
  },
  {
    PatternKind::Spaceship, "first Cordership", "premier Cordership", "Dean Hickerson", 1991, 96,
    -8, -8, 0, 0, 0, 97, 98, 324, 2700, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Torus, 31,
    15,
  },
  {
    PatternKind::Spaceship, "spaghetti monster", "monstre spaghetti", "Tim Coe", 2016, 7, 3, 0, 0,
    0, 0, 137, 27, 702, 3889, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Torus, 11, 50,
  },
  {
    PatternKind::Gun, "Gosper glider gun", "canon de Gosper", "Bill Gosper", 1970, 30, 0, 0, 0, 0,
    0, 36, 9, 36, 4352, 0b1000, 0b1100, false, Edges::Absorbing, 22, 27, Edges::Absorbing, 62, 59,
  },
  {
    PatternKind::Gun, "p36 glider gun", "canon p36", "Jason Summers", 2004, 36, 0, 0, 0, 0, 0, 50,
    49, 152, 4393, 0b1000, 0b1100, false, Edges::Absorbing, 15, 7, Edges::Absorbing, 55, 39,
  },
  {
    PatternKind::Gun, "bi-gun", "canon double", "Bill Gosper", 0, 46, 0, 0, 0, 0, 0, 50, 15, 44,
    4700, 0b1000, 0b1100, false, Edges::Absorbing, 15, 24, Edges::Absorbing, 55, 56,
  },
  {
    PatternKind::Gun, "new gun", "nouveau canon", "Bill Gosper", 1971, 46, 0, 0, 0, 0, 0, 34, 34,
    56, 4794, 0b1000, 0b1100, false, Edges::Absorbing, 23, 15, Edges::Absorbing, 63, 47,
  },
  {
    PatternKind::Gun, "vacuum", "aspirateur", "Dieter Leithner", 1997, 46, 0, 0, 0, 0, 0, 49, 43,
    126, 4939, 0b1000, 0b1100, false, Edges::Absorbing, 15, 10, Edges::Absorbing, 55, 42,
  },
  {
    PatternKind::Gun, "p50 glider gun", "canon p50", "Dean Hickerson", 0, 50, 0, 0, 0, 0, 0, 144,
    46, 524, 5203, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Absorbing, 8, 41,
  },
  {
    PatternKind::Gun, "AK-94", "", "Mike Playle", 2013, 94, 0, 0, 0, 0, 0, 38, 25, 103, 6031,
    0b1000, 0b1100, false, Edges::Absorbing, 21, 19, Edges::Absorbing, 61, 51,
  },
  {
    PatternKind::Gun, "B-52 bomber", "bombardier B-52", "Noam Elkies", 1996, 104, 0, 0, 0, 0, 0, 39,
    21, 85, 6150, 0b1000, 0b1100, false, Edges::Absorbing, 20, 21, Edges::Absorbing, 60, 53,
  },
  {
    PatternKind::Gun, "Simkin glider gun", "canon de Simkin", "Michael Simkin", 2015, 120, 0, 0, 0,
    0, 0, 33, 21, 36, 6253, 0b1000, 0b1100, false, Edges::Absorbing, 23, 21, Edges::Absorbing, 63,
    53,
  },
  {
    PatternKind::Puffer, "blinker puffer", "pose-clignotants", "Robert Wainwright", 1984, 8, -4, 0,
    0, 0, 0, 9, 18, 37, 6340, 0b1000, 0b1100, false, Edges::Absorbing, 58, 23, Edges::Absorbing,
    125, 55,
  },
  {
    PatternKind::Puffer, "backrake", "râteau arrière", "Jason Summers", 0, 8, 0, -4, 0, 0, 0, 27,
    18, 88, 6361, 0b1000, 0b1100, false, Edges::Absorbing, 26, 38, Edges::Absorbing, 66, 91,
  },
  {
    PatternKind::Puffer, "pufferfish", "poisson-globe", "Richard Schank", 2014, 12, 0, -6, 0, 0, 0,
    15, 12, 44, 6422, 0b1000, 0b1100, false, Edges::Absorbing, 32, 43, Edges::Absorbing, 72, 96,
  },
  {
    PatternKind::Puffer, "space rake", "râteau spatial", "", 0, 20, 10, 0, 0, 0, 0, 22, 19, 65,
    6445, 0b1000, 0b1100, false, Edges::Absorbing, 10, 22, Edges::Absorbing, 23, 54,
  },
  {
    PatternKind::Puffer, "c/3 puffer", "puffeur c/3", "David Bell", 1996, 54, 0, -18, 0, 0, 0, 87,
    38, 413, 6498, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Absorbing, 36, 75,
  },
  {
    PatternKind::Puffer, "frothing puffer", "puffeur écumant", "Paul Tooke", 2001, 78, 0, -39, 0, 0,
    0, 33, 23, 175, 6912, 0b1000, 0b1100, false, Edges::Absorbing, 23, 33, Edges::Absorbing, 63, 87,
  },
  {
    PatternKind::Puffer, "first puffer", "premier puffeur", "Bill Gosper", 1971, 128, 0, -64, 0, 0,
    0, 27, 7, 44, 7007, 0b1000, 0b1100, false, Edges::Absorbing, 26, 47, Edges::Absorbing, 66, 100,
  },
  {
    PatternKind::Puffer, "puffer train", "train à vapeur", "Bill Gosper", 0, 140, 0, -70, 0, 0, 0,
    18, 5, 22, 7031, 0b1000, 0b1100, false, Edges::Absorbing, 31, 48, Edges::Absorbing, 71, 102,
  },
  {
    PatternKind::Puffer, "block-laying engine", "poseur de blocs", "Charles Corderman", 1971, 288,
    -24, -24, 0, 0, 0, 29, 28, 43, 7043, 0b1000, 0b1100, false, Edges::Absorbing, 42, 30,
    Edges::Absorbing, 108, 83,
  },
  {
    PatternKind::Reflector, "Snark", "", "Mike Playle", 2013, 1, 0, 0, 0, 0, 0, 17, 23, 57, 7145,
    0b1000, 0b1100, false, Edges::Absorbing, 31, 20, Edges::Absorbing, 71, 52,
  },
  {
    PatternKind::Reflector, "rectifier", "redresseur", "Adam Goucher", 2009, 1, 0, 0, 0, 0, 0, 41,
    33, 64, 7194, 0b1000, 0b1100, false, Edges::Absorbing, 19, 15, Edges::Absorbing, 59, 47,
  },
  {
    PatternKind::Reflector, "boojum reflector", "réflecteur boojum", "Dave Greene", 2001, 1, 0, 0,
    0, 0, 0, 44, 32, 65, 7364, 0b1000, 0b1100, false, Edges::Absorbing, 18, 16, Edges::Absorbing,
    58, 48,
  },
  {
    PatternKind::Reflector, "buckaroo", "", "Dave Buckingham", 0, 30, 0, 0, 0, 0, 0, 24, 12, 28,
    7540, 0b1000, 0b1100, false, Edges::Absorbing, 28, 26, Edges::Absorbing, 68, 58,
  },
  {
    PatternKind::Reflector, "centinal reflector", "réflecteur centinal", "Bill Gosper", 0, 100, 0,
    0, 0, 0, 0, 52, 22, 111, 7576, 0b1000, 0b1100, false, Edges::Absorbing, 14, 21,
    Edges::Absorbing, 54, 53,
  },
  {
    PatternKind::Methuselah, "R-pentomino", "pentomino R", "", 0, 0, 0, 0, 1103, 927, 1103, 3, 3, 5,
    7719, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "century", "siècle", "", 0, 0, 0, 0, 103, 103, 103, 4, 3, 6, 7721,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "thunderbird", "oiseau-tonnerre", "", 0, 0, 0, 0, 243, 243, 243, 3, 5,
    6, 7723, 0b1000, 0b1100, false, Edges::Torus, 38, 29, Edges::Absorbing, 78, 61,
  },
  {
    PatternKind::Methuselah, "acorn", "gland", "Charles Corderman", 0, 0, 0, 0, 5206, 1199, 1954, 7,
    3, 7, 7725, 0b1000, 0b1100, false, Edges::Torus, 36, 30, Edges::Absorbing, 76, 62,
  },
  {
    PatternKind::Methuselah, "B-heptomino", "heptomino B", "", 0, 0, 0, 0, 148, 1275, 329, 4, 3, 7,
    7728, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "diehard", "", "", 0, 0, 0, 0, 130, 130, 130, 8, 3, 7, 7730, 0b1000,
    0b1100, false, Edges::Torus, 36, 30, Edges::Absorbing, 76, 62,
  },
  {
    PatternKind::Methuselah, "Herschel", "", "", 0, 0, 0, 0, 128, 1313, 278, 3, 4, 7, 7733, 0b1000,
    0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "multum in parvo", "", "Charles Corderman", 0, 0, 0, 0, 3933, 906,
    1320, 6, 4, 7, 7735, 0b1000, 0b1100, false, Edges::Torus, 37, 30, Edges::Absorbing, 77, 62,
  },
  {
    PatternKind::Methuselah, "pi-heptomino", "heptomino pi", "", 0, 0, 0, 0, 173, 173, 173, 3, 3, 7,
    7738, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "switch engine", "locotracteur", "Charles Corderman", 1971, 0, 0, 0,
    3911, 1186, 1596, 6, 4, 8, 7740, 0b1000, 0b1100, false, Edges::Torus, 37, 30, Edges::Absorbing,
    77, 62,
  },
  {
    PatternKind::Methuselah, "rabbits", "lapins", "Andrew Trevorrow", 1986, 0, 0, 0, 17331, 655,
    1749, 7, 3, 9, 7743, 0b1000, 0b1100, false, Edges::Torus, 36, 30, Edges::Absorbing, 76, 62,
  },
  {
    PatternKind::Methuselah, "Blom", "", "Dean Hickerson", 2002, 0, 0, 0, 23314, 1106, 2185, 12, 5,
    13, 7746, 0b1000, 0b1100, false, Edges::Torus, 34, 29, Edges::Absorbing, 74, 61,
  },
  {
    PatternKind::Replicator, "HighLife replicator", "réplicateur", "Nathan Thompson", 1994, 12, 0,
    0, 0, 0, 0, 5, 5, 12, 7754, 0b1001000, 0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::Other, "Max", "", "Tim Coe", 0, 0, 0, 0, 0, 0, 0, 27, 27, 187, 7758, 0b1000,
    0b1100, false, Edges::Torus, 26, 18, Edges::Torus, 66, 50,
  },
};

// A pattern's cell (x, y) is bit i & 7 of its byte i >> 3, where i = y * width + x.
static const uint8_t PATTERN_BITS[7850] = {
  0x0f, 0xaa, 0x00, 0xab, 0x00, 0x93, 0x0c, 0x52, 0x4a, 0x96, 0x06, 0xab, 0x01, 0xdb, 0x13, 0x8e,
  0x96, 0x4a, 0x52, 0xca, 0x26, 0x49, 0x06, 0x96, 0x69, 0x43, 0x61, 0x60, 0x28, 0x0c, 0x68, 0x77,
  0xc0, 0x8d, 0x42, 0x41, 0x00, 0x07, 0x13, 0xc8, 0x54, 0x2a, 0x7e, 0xa3, 0x00, 0x8a, 0x01, 0x04,
  0xf1, 0x11, 0x01, 0x08, 0x06, 0x18, 0x99, 0x46, 0x01, 0x62, 0x00, 0x1c, 0x07, 0x00, 0x84, 0xc2,
  0x50, 0x18, 0x0a, 0x39, 0x0e, 0x00, 0xe0, 0x38, 0xa1, 0x30, 0x14, 0x86, 0x42, 0x00, 0xc0, 0x71,
  0x00, 0x18, 0x99, 0x42, 0x8d, 0x00, 0x18, 0x24, 0x42, 0x81, 0x81, 0x42, 0x24, 0x18, 0x18, 0x42,
  0x42, 0x42, 0x24, 0xa5, 0xc3, 0x06, 0x06, 0x00, 0x02, 0x05, 0xc9, 0xd0, 0x0c, 0x30, 0x80, 0x00,
  0x01, 0x3a, 0x28, 0x2d, 0xba, 0x10, 0x3c, 0x00, 0xc0, 0x00, 0x03, 0xc7, 0x71, 0xe0, 0x38, 0x0e,
  0xbf, 0x7f, 0x03, 0x1e, 0x3c, 0x78, 0xf0, 0x80, 0xfd, 0xfb, 0x01, 0x03, 0x00, 0x2c, 0x00, 0x40,
  0x0a, 0x00, 0xc5, 0x00, 0x30, 0x80, 0x10, 0x00, 0xf6, 0x06, 0x80, 0x10, 0xc0, 0x00, 0x30, 0x0a,
  0x00, 0x25, 0x00, 0x40, 0x03, 0x00, 0x0c, 0x02, 0xc0, 0x01, 0x43, 0x20, 0x0c, 0x05, 0x60, 0x80,
  0x00, 0x2c, 0x00, 0x00, 0x44, 0x42, 0x43, 0x08, 0x84, 0x01, 0x07, 0x80, 0x00, 0x82, 0x8a, 0xa6,
  0x24, 0xc2, 0x06, 0x84, 0xec, 0x4d, 0x08, 0x30, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x16,
  0x80, 0x00, 0x00, 0x32, 0x80, 0x03, 0x00, 0x48, 0x00, 0x04, 0x00, 0xba, 0x00, 0x06, 0x00, 0x85,
  0x00, 0x00, 0x00, 0x39, 0x00, 0x20, 0x00, 0x26, 0x08, 0x30, 0x60, 0x18, 0x08, 0x00, 0x50, 0x08,
  0x08, 0x10, 0x10, 0x0a, 0x00, 0x10, 0x18, 0x06, 0x0c, 0x10, 0x64, 0x00, 0x04, 0x00, 0x9c, 0x00,
  0x00, 0x00, 0xa1, 0x00, 0x60, 0x00, 0x5d, 0x00, 0x20, 0x00, 0x12, 0x00, 0xc0, 0x01, 0x4c, 0x00,
  0x00, 0x01, 0x68, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x02, 0x00, 0xa0, 0x00,
  0x00, 0x14, 0x00, 0x8c, 0x04, 0x00, 0x43, 0x01, 0x00, 0xa0, 0x00, 0x03, 0x20, 0x40, 0x01, 0x00,
  0x40, 0x00, 0x00, 0x30, 0x00, 0x0c, 0x00, 0x40, 0x00, 0xb0, 0x85, 0x41, 0x2a, 0x08, 0x0c, 0x01,
  0x02, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x30, 0x01, 0x88, 0x72, 0xc0, 0x11, 0x08, 0x14, 0x4e,
  0x01, 0x80, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x40, 0x80, 0x30, 0x10, 0x54, 0x82, 0xa1,
  0x0d, 0x00, 0x02, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x50, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0xf0, 0x26, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x51, 0x03, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0xaa, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x58, 0x01, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x80, 0x82, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x0e, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x28, 0x0c, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x0e,
  0x00, 0x00, 0x00, 0x00, 0xe0, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x0c,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01,
  0x80, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0d, 0x01, 0x0c, 0x00, 0x00, 0x00, 0x00,
  0x82, 0x93, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x8c, 0x18, 0x1f, 0x20, 0x18, 0x00, 0x00, 0x00,
  0x00, 0x0b, 0x40, 0x00, 0x10, 0x00, 0x00, 0x18, 0x00, 0x10, 0x70, 0x00, 0x28, 0x00, 0x00, 0x28,
  0x00, 0x1c, 0x10, 0x00, 0x30, 0x00, 0x00, 0x10, 0x00, 0x04, 0xa0, 0x01, 0x00, 0x00, 0x00, 0x30,
  0x08, 0xf0, 0x31, 0x62, 0x00, 0x00, 0x00, 0x00, 0x50, 0x00, 0x92, 0x83, 0x00, 0x00, 0x00, 0x00,
  0x60, 0x00, 0x61, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x02, 0x00, 0x03, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x0c, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x01,
  0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x0e, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x00, 0x00, 0x20,
  0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x60, 0x28, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x83, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x02, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x35, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xaa, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x15, 0x09, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc9, 0x1e, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x18, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x01, 0x30, 0x00, 0x18, 0xe0, 0x01, 0x80, 0x01, 0x03, 0x60, 0x06, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x66, 0x00, 0x06, 0x00, 0x06, 0x30,
  0x00, 0x18, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00,
  0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x0a, 0x00,
  0x00, 0x06, 0x00, 0x00, 0xc5, 0x00, 0x01, 0x60, 0x00, 0x18, 0x30, 0x00, 0x18, 0x00, 0x00, 0x80,
  0x02, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x98, 0x01, 0x00, 0x80, 0x03, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x98, 0x01, 0x00, 0x80, 0x03, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00,
  0x18, 0x00, 0x00, 0x80, 0x02, 0xc0, 0x00, 0x01, 0x60, 0x00, 0x18, 0x30, 0x0a, 0x00, 0x00, 0x06,
  0x00, 0x00, 0x25, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0c,
  0x8f, 0x00, 0x32, 0xc4, 0x07, 0x88, 0x18, 0x84, 0x1f, 0x18, 0x61, 0x20, 0xf8, 0x03, 0xa6, 0x93,
  0x29, 0x20, 0x00, 0x10, 0x38, 0x08, 0x20, 0x80, 0x01, 0x80, 0x05, 0xb0, 0x76, 0x9e, 0x81, 0x21,
  0x62, 0x06, 0x00, 0x00, 0x03, 0x30, 0x00, 0x08, 0x00, 0x0c, 0x40, 0x00, 0x00, 0x80, 0x34, 0x18,
  0x83, 0x80, 0x50, 0xc0, 0x04, 0x18, 0x00, 0xf0, 0x33, 0xb8, 0x20, 0x44, 0x40, 0x00, 0x03, 0x1e,
  0xd8, 0x80, 0x01, 0x10, 0x00, 0x07, 0xb0, 0x01, 0x00, 0xa0, 0x4a, 0x46, 0xdc, 0x08, 0x04, 0xa0,
  0x00, 0x05, 0x40, 0x02, 0x40, 0x1e, 0x20, 0xb5, 0x21, 0x10, 0xce, 0xbf, 0xc4, 0x30, 0x80, 0x00,
  0xa0, 0x00, 0x88, 0x00, 0x38, 0x00, 0x00, 0x80, 0x31, 0x10, 0x45, 0x8c, 0x62, 0x41, 0x41, 0xad,
  0x16, 0x07, 0x20, 0x80, 0x09, 0x5c, 0xcc, 0x00, 0x01, 0x00, 0x02, 0x8c, 0x40, 0x0d, 0x28, 0x8d,
  0x30, 0x30, 0x00, 0x06, 0x00, 0x02, 0x40, 0x02, 0x40, 0x05, 0xa0, 0x02, 0x40, 0x02, 0x40, 0xc4,
  0x23, 0xc0, 0x03, 0x3c, 0x3c, 0x00, 0x00, 0x10, 0x08, 0x60, 0x06, 0x12, 0x00, 0x10, 0x00, 0x00,
  0x11, 0x00, 0xf0, 0x00, 0x06, 0xc0, 0xc1, 0x00, 0x6c, 0xe0, 0xc0, 0xc1, 0xf0, 0x00, 0x06, 0x11,
  0x00, 0x10, 0x00, 0x00, 0x12, 0x00, 0x00, 0x0e, 0x68, 0xda, 0x38, 0x24, 0x45, 0x21, 0x14, 0x42,
  0x52, 0x84, 0x43, 0xa6, 0xed, 0x80, 0x00, 0x02, 0x02, 0xc0, 0x6a, 0xac, 0xc6, 0x75, 0x00, 0xd7,
  0xa3, 0xa0, 0xa0, 0x08, 0x03, 0x05, 0x06, 0x03, 0x28, 0x80, 0xd9, 0x00, 0x80, 0x0d, 0x04, 0x00,
  0x04, 0x90, 0x00, 0x09, 0x08, 0x81, 0x10, 0x08, 0x81, 0x10, 0x9c, 0x43, 0x2f, 0x08, 0x01, 0x00,
  0x00, 0x00, 0x06, 0x60, 0x00, 0x06, 0x08, 0xe1, 0x70, 0x07, 0x3e, 0xc0, 0xfe, 0xc7, 0x3f, 0xf0,
  0x00, 0x00, 0x70, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x32, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x30,
  0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x09, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x02, 0x00, 0x00,
  0x11, 0x00, 0x00, 0xb8, 0x00, 0x00, 0x00, 0x04, 0x53, 0x00, 0x10, 0xd4, 0x00, 0x20, 0x10, 0x32,
  0x00, 0x18, 0x10, 0x81, 0x99, 0x0c, 0x04, 0x12, 0x30, 0x14, 0x06, 0x00, 0x20, 0x88, 0x08, 0x00,
  0x09, 0x03, 0x00, 0x18, 0x41, 0x01, 0x00, 0x02, 0x0c, 0x00, 0x08, 0x01, 0x00, 0x10, 0x01, 0x00,
  0x40, 0x30, 0x00, 0x00, 0x82, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0xf0, 0x00, 0x00,
  0x00, 0x00, 0xa0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00,
  0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x0e, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00,
  0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x10, 0x01, 0x00, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x00,
  0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00,
  0x20, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x10, 0x00, 0x00, 0x00, 0x3e, 0x68, 0x00, 0x04,
  0x00, 0x02, 0x10, 0x01, 0x04, 0x00, 0x18, 0xe0, 0x02, 0x18, 0x00, 0x60, 0x00, 0x03, 0x40, 0x06,
  0x00, 0x01, 0x00, 0xc0, 0x0d, 0x00, 0x00, 0x00, 0x80, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x80,
  0x01, 0x00, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x00, 0x00, 0x10, 0x01, 0x00, 0x00, 0x80, 0x20,
  0x02, 0x00, 0x00, 0x00, 0x32, 0x0a, 0x00, 0x00, 0x00, 0x38, 0x08, 0x00, 0x00, 0x00, 0x00, 0x10,
  0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x06, 0x00, 0x02, 0xd0, 0xa0, 0x30, 0x10, 0x71, 0x42,
  0x30, 0x12, 0x28, 0x38, 0x47, 0x03, 0x51, 0xc1, 0x08, 0x40, 0x01, 0x03, 0x03, 0x00, 0x81, 0x80,
  0x00, 0x50, 0x00, 0x10, 0x00, 0x0a, 0x80, 0x01, 0x80, 0xc0, 0x11, 0x80, 0x02, 0x36, 0x1a, 0x88,
  0x0a, 0x46, 0x02, 0x05, 0x27, 0x88, 0x38, 0x21, 0x00, 0xa0, 0x41, 0x61, 0x00, 0x30, 0x00, 0x10,
  0x00, 0x02, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00,
  0x00, 0x00, 0x38, 0x00, 0x80, 0xe3, 0x00, 0x16, 0x40, 0x14, 0x38, 0x00, 0x01, 0xb0, 0x80, 0xf0,
  0x00, 0x04, 0xa2, 0x58, 0x30, 0x20, 0x1d, 0x03, 0x08, 0xb0, 0x58, 0x10, 0x04, 0x00, 0x10, 0x80,
  0xfe, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe8, 0x0f, 0x00, 0x00, 0x58, 0x10, 0x04,
  0x00, 0x10, 0xd2, 0x31, 0x80, 0x00, 0x0b, 0x04, 0xa2, 0x58, 0x30, 0x10, 0x00, 0x0b, 0x08, 0x0f,
  0x16, 0x40, 0x14, 0x38, 0x80, 0x03, 0x00, 0x38, 0x0e, 0x10, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00,
  0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x12, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10,
  0x00, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x00, 0xe0, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x90, 0x00, 0x70, 0x30, 0x00,
  0x00, 0x00, 0x28, 0x00, 0x28, 0x00, 0x18, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x02,
  0x00, 0x00, 0x00, 0x00, 0x12, 0x1d, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x00, 0x00, 0x84, 0x00, 0x00,
  0x40, 0x04, 0x00, 0x00, 0x00, 0x00, 0xb4, 0x02, 0x00, 0x20, 0x01, 0x00, 0x00, 0x00, 0x00, 0x8c,
  0x00, 0x00, 0xe0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x13,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x44, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x22, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x03, 0x00, 0x00, 0x08, 0xb0, 0x02,
  0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x0a, 0x38, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x05,
  0x20, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x04, 0x40, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x02, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0xc0, 0x01, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x01, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x0c, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x09,
  0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x80, 0x02, 0x00, 0x00, 0x00, 0x1a, 0x00, 0x00, 0x00,
  0x40, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x10, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x88, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08,
  0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0xe0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x88, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0xb0, 0x01,
  0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x48, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x03, 0x00, 0x28, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x20, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x48, 0x00, 0x00,
  0x00, 0x44, 0x00, 0x00, 0x00, 0x38, 0x00, 0x00, 0xc0, 0xc0, 0x03, 0x00, 0xa0, 0xe1, 0x01, 0x00,
  0x08, 0x81, 0x03, 0x00, 0x78, 0x18, 0x01, 0x00, 0x01, 0x0c, 0x00, 0x00, 0x11, 0x00, 0x00, 0x00,
  0x70, 0x26, 0x00, 0x80, 0x01, 0x21, 0x00, 0x00, 0x00, 0x1a, 0x00, 0x00, 0x60, 0x20, 0x00, 0x00,
  0x60, 0x17, 0x00, 0x00, 0x18, 0x09, 0x00, 0x00, 0x94, 0x01, 0x00, 0x00, 0x52, 0x01, 0x00, 0x00,
  0x07, 0x02, 0x00, 0x00, 0x15, 0x01, 0x00, 0x00, 0xac, 0x00, 0x00, 0x40, 0xe0, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x10, 0x40, 0x00, 0x00, 0x88, 0x40, 0x00, 0x00, 0x08, 0x3e, 0x00, 0x00, 0x1c,
  0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x4e, 0x00, 0x00, 0x40, 0x17, 0x00, 0x00, 0x10, 0x09,
  0x00, 0x00, 0x10, 0x76, 0x00, 0x00, 0xe0, 0x85, 0x01, 0x00, 0xd0, 0xc3, 0x00, 0x00, 0x00, 0x02,
  0x00, 0x00, 0x00, 0x32, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x1f, 0x00, 0x00, 0x00, 0x18,
  0x00, 0x00, 0x70, 0x20, 0x00, 0x00, 0x50, 0x14, 0x00, 0x00, 0x44, 0x04, 0x00, 0x00, 0x62, 0x00,
  0x00, 0x80, 0x40, 0x07, 0x00, 0x80, 0x11, 0x03, 0x00, 0x80, 0x27, 0x01, 0x00, 0x00, 0x23, 0x00,
  0x00, 0x40, 0x00, 0x00, 0x00, 0x60, 0x01, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x3e, 0x00, 0x00,
  0x00, 0x21, 0x00, 0x00, 0xc0, 0x1d, 0x00, 0x00, 0xa0, 0x0f, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00,
  0x20, 0x00, 0x00, 0x00, 0xe1, 0x01, 0x00, 0x00, 0x78, 0x03, 0x00, 0x80, 0x43, 0x00, 0x00, 0x00,
  0xa0, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0xc8, 0x00, 0x00, 0x00, 0x38, 0x00, 0x00, 0x80,
  0x01, 0x00, 0x00, 0xe0, 0x20, 0x00, 0x00, 0x80, 0x29, 0x00, 0x00, 0xc8, 0x15, 0x00, 0x00, 0x58,
  0x02, 0x00, 0x00, 0x50, 0x06, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x87, 0x00, 0x00, 0x80, 0x43,
  0x00, 0x00, 0x80, 0x71, 0x00, 0x00, 0x80, 0x0d, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x40, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x02,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x08, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x41, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc,
  0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x06, 0x80, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x40, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x14,
  0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2b, 0x00, 0x00, 0x00, 0x00,
  0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x58, 0x02, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00, 0x80,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x02, 0x00, 0x00, 0x00, 0x40, 0x01, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x40, 0x08, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x1c,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x41, 0x00, 0xe0, 0x80, 0x02,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc, 0x01, 0x00, 0x0e, 0x02, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00,
  0x04, 0x00, 0x10, 0x00, 0x00, 0x00, 0x80, 0x00, 0x03, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x70, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1c, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x02, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x40, 0x04,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x40, 0x08, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x80, 0x14, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00,
  0x00, 0x00, 0x00, 0x2b, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x58,
  0x02, 0x00, 0x80, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x09,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0xc0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x03, 0x0a, 0x00, 0x40, 0x02,
  0x00, 0x00, 0x00, 0x24, 0x00, 0x00, 0x00, 0x38, 0x08, 0x00, 0x40, 0x08, 0x00, 0x00, 0x00, 0xd8,
  0x01, 0x00, 0x00, 0x70, 0x00, 0x00, 0x80, 0x1c, 0x00, 0x00, 0x00, 0xc0, 0x04, 0x00, 0x00, 0x40,
  0x00, 0x00, 0x00, 0x41, 0x00, 0x00, 0x00, 0x0c, 0x09, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xfc,
  0x01, 0x00, 0x80, 0x11, 0x0a, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0xe0, 0x80, 0x40,
  0x00, 0x00, 0x0e, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x0e, 0xe2, 0x03, 0x00, 0x80, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x1c, 0x88, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x10, 0x00, 0x09, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x0c, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x70,
  0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00,
  0x50, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xb0, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x80, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x48, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x02, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x08, 0x00, 0x00, 0x00, 0x00, 0x04, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x08, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x03, 0x0a, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x38,
  0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x70, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x70, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x08, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x06, 0x30, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x11, 0xc7, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x05, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe8, 0xe1, 0x41, 0xa0,
  0x00, 0x02, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xd8, 0x0f, 0x40,
  0x8c, 0xc0, 0x02, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x90, 0x00, 0x00, 0x00, 0x00, 0x80, 0x20,
  0x20, 0x1c, 0x41, 0xc0, 0x01, 0x08, 0x00, 0x89, 0x00, 0x0c, 0x00, 0x06, 0x00, 0x00, 0x08, 0x20,
  0x00, 0x20, 0x50, 0x80, 0x68, 0x01, 0x28, 0x00, 0x00, 0x3f, 0x1b, 0x10, 0x1c, 0x00, 0x00, 0x49,
  0x40, 0x01, 0x1b, 0x20, 0x02, 0x02, 0x0c, 0x46, 0x0c, 0x20, 0xae, 0xc3, 0x91, 0x94, 0x03, 0x00,
  0x12, 0x01, 0x3d, 0x06, 0x80, 0x06, 0x18, 0x1a, 0xfc, 0x08, 0x60, 0xa1, 0x01, 0x13, 0xf2, 0x06,
  0x0a, 0x60, 0x66, 0xde, 0x30, 0x00, 0xc8, 0x86, 0x09, 0x48, 0xe1, 0xc1, 0x02, 0x82, 0xf3, 0x0d,
  0x60, 0x68, 0x7a, 0x48, 0x58, 0x90, 0x00, 0x98, 0x29, 0x90, 0xe1, 0x4e, 0xe2, 0x00, 0x08, 0x10,
  0x40, 0x10, 0x41, 0x04, 0xfd, 0x0c, 0xc0, 0x00, 0xf0, 0x22, 0x18, 0xa9, 0x20, 0xef, 0x42, 0xe0,
  0x60, 0x3b, 0x10, 0xd8, 0x00, 0xc4, 0x64, 0x80, 0x00, 0x00, 0x06, 0x08, 0x90, 0x50, 0x10, 0x55,
  0x01, 0x00, 0x1d, 0x80, 0x1c, 0x40, 0xac, 0x10, 0x01, 0x00, 0x00, 0x0c, 0x00, 0x10, 0x00, 0x01,
  0x81, 0x06, 0x00, 0x04, 0x00, 0x04, 0x00, 0x00, 0x13, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x45, 0x54, 0x05, 0x00, 0x74, 0x00, 0x72, 0x00, 0xb1, 0x42, 0x04, 0x00, 0x00, 0x30, 0x00, 0x40,
  0x00, 0x84, 0x2e, 0x04, 0x0e, 0xb6, 0x03, 0x81, 0x0d, 0x40, 0x4c, 0x06, 0x08, 0x00, 0x60, 0x80,
  0x00, 0x09, 0x05, 0x38, 0x00, 0x02, 0x04, 0x10, 0x44, 0x10, 0x41, 0x3f, 0x03, 0x30, 0x00, 0xbc,
  0x08, 0x46, 0x2a, 0xc8, 0xc1, 0x02, 0x82, 0xf3, 0x0d, 0x60, 0x68, 0x7a, 0x48, 0x58, 0x90, 0x00,
  0x98, 0x29, 0x90, 0xe1, 0x4e, 0x82, 0x85, 0x06, 0x4c, 0xc8, 0x1b, 0x28, 0x80, 0x99, 0x79, 0xc3,
  0x00, 0x20, 0x1b, 0x26, 0x20, 0x85, 0x07, 0xe2, 0x3a, 0x1c, 0x49, 0x39, 0x00, 0x20, 0x11, 0xd0,
  0x63, 0x00, 0x68, 0x80, 0xa1, 0xc1, 0x8f, 0x00, 0xc0, 0xcf, 0x06, 0x04, 0x07, 0x00, 0x40, 0x12,
  0x50, 0xc0, 0x06, 0x88, 0x80, 0x00, 0x83, 0x11, 0x03, 0x89, 0x00, 0x0c, 0x00, 0x06, 0x00, 0x00,
  0x08, 0x20, 0x00, 0x20, 0x50, 0x80, 0x68, 0x01, 0x28, 0x00, 0x80, 0x00, 0x00, 0x40, 0x02, 0x00,
  0x00, 0x00, 0x00, 0x82, 0x80, 0x70, 0x04, 0x01, 0x07, 0x20, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x80, 0xfd, 0x00, 0xc4, 0x08, 0x2c, 0x00, 0x00, 0x00, 0x40, 0x01, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x7a, 0x78, 0x10, 0x28, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x11, 0xc7, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1a, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x30, 0x30, 0x00, 0x0c, 0x80, 0x08,
  0x03, 0xc0, 0x03, 0x04, 0x31, 0x00, 0x30, 0x40, 0x34, 0x14, 0x00, 0x00, 0x04, 0x01, 0x01, 0x00,
  0x80, 0x08, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x40, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x25, 0x00, 0x00, 0x00, 0x00, 0x00, 0x88, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x03, 0x00, 0x00, 0x00,
  0x00, 0x18, 0x0a, 0x00, 0x00, 0x00, 0x00, 0x00, 0x48, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x10, 0x02, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x06, 0x00, 0x00, 0x00, 0x00, 0x30, 0x20, 0x00,
  0x00, 0x00, 0x0c, 0x00, 0x10, 0x0c, 0x00, 0x00, 0x48, 0x00, 0x40, 0x24, 0x00, 0x00, 0x48, 0x01,
  0x00, 0xa9, 0x02, 0x00, 0x10, 0x02, 0x00, 0x90, 0x0c, 0x00, 0x40, 0x00, 0x00, 0x80, 0x01, 0x80,
  0x03, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x02,
  0x00, 0x00, 0xc0, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x06, 0x60, 0x00, 0x00, 0x00, 0x00,
  0x28, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x70, 0x80, 0x03, 0x00, 0x00,
  0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x80, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x25, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x24, 0x00, 0x80, 0x01, 0x00, 0x00, 0x60, 0x00, 0x44, 0xd0, 0x00, 0x00,
  0x00, 0x00, 0x28, 0x00, 0x02, 0x00, 0x00, 0x00, 0xa0, 0x00, 0x06, 0x00, 0x00, 0x00, 0xb0, 0xfa,
  0xe7, 0x00, 0x00, 0x00, 0xc0, 0x02, 0x40, 0x02, 0x00, 0x00, 0x00, 0x08, 0x00, 0x06, 0x00, 0x00,
  0x00, 0xa0, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc3, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x33, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x03, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x18, 0x30, 0x00, 0x33, 0x00, 0x00, 0x33, 0x00, 0x03, 0x06,
  0x00, 0x00, 0x00, 0x00, 0x0c, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x06, 0x03, 0x00,
  0x00, 0x18, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x60, 0x03, 0x00, 0x00, 0x40, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x02, 0x02, 0x00, 0x00, 0x48, 0x09, 0x00, 0x00, 0xe0, 0x38, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00,
  0x03, 0x00, 0x06, 0x00, 0x0c, 0x00, 0x30, 0x00, 0x00, 0x00, 0x66, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x66, 0x00, 0xc0, 0x00, 0x00,
  0x03, 0x06, 0x03, 0x00, 0x06, 0x18, 0x00, 0x00, 0x08, 0x00, 0x00, 0x06, 0x00, 0x00, 0x0c, 0x00,
  0x00, 0x0c, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x0c,
  0x18, 0x00, 0x00, 0x30, 0x00, 0x28, 0x00, 0x00, 0x00, 0x60, 0x00, 0xd0, 0x00, 0x00, 0x00, 0x00,
  0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x30, 0x00, 0x00, 0x02, 0x00, 0x00, 0x60, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x18, 0x00,
  0x34, 0x00, 0x88, 0x00, 0x30, 0x00, 0x28, 0x00, 0x08, 0x02, 0x06, 0x00, 0x30, 0x00, 0x10, 0x00,
  0x0c, 0x00, 0x00, 0x00, 0x60, 0x04, 0x00, 0x03, 0x00, 0x00, 0x00, 0x07, 0x00, 0x06, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x46, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x04, 0x00, 0x03, 0x00, 0x00, 0x00, 0x08, 0x02, 0x06, 0x00, 0x00, 0x00, 0x20,
  0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x60, 0x00, 0x00, 0x00, 0x00, 0x40, 0xc0, 0x00,
  0x00, 0x00, 0x00, 0xe0, 0x00, 0x00, 0x00, 0x80, 0x02, 0x00, 0x00, 0x00, 0x00, 0x80, 0x03, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x0e, 0x00, 0x00, 0x00,
  0x40, 0x01, 0x10, 0x00, 0x00, 0x00, 0x18, 0x02, 0x28, 0x00, 0x00, 0x80, 0x21, 0x06, 0x30, 0x00,
  0x00, 0x80, 0x02, 0x01, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0,
  0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xb4, 0x02, 0xb5, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0xad, 0x40, 0x2d, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xac, 0x00, 0xd4, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x2b, 0x00, 0x35, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x0c, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00,
  0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x18, 0x18, 0x00, 0x00, 0x18, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x86, 0x01, 0x18, 0x18, 0x00, 0x00, 0x18, 0x18, 0x80, 0x61, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x84, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x21, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x84, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10,
  0x21, 0x02, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x20, 0x84, 0x10, 0x38, 0x1c, 0x00, 0x00, 0x00,
  0x00, 0x08, 0x21, 0x04, 0x00, 0x80, 0x01, 0x40, 0x02, 0x00, 0x20, 0x32, 0x11, 0x20, 0x04, 0x00,
  0x00, 0x00, 0x00, 0x88, 0x4c, 0x04, 0x00, 0x40, 0x02, 0x20, 0x04, 0x00, 0x40, 0xb4, 0x08, 0x18,
  0x18, 0x00, 0x00, 0x00, 0x00, 0x10, 0x2d, 0x02, 0x00, 0x20, 0x04, 0x10, 0x08, 0x00, 0x00, 0x02,
  0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x40, 0x00, 0x00, 0x10, 0x08, 0x10, 0x08, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x08, 0x20,
  0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20,
  0x04, 0x40, 0x02, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30, 0x00, 0x00,
  0x00, 0x40, 0x02, 0x80, 0x21, 0x00, 0x00, 0x20, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30,
  0x20, 0x00, 0x00, 0x80, 0x01, 0x00, 0x20, 0x40, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x20, 0x40, 0x00, 0x00, 0x00, 0x1b, 0x20, 0x40, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x30, 0x0c, 0x00, 0x20, 0x40, 0x00, 0x00, 0xd8, 0x01, 0x00, 0x40, 0x00, 0x00, 0x10, 0x30,
  0x0c, 0x08, 0x00, 0x2c, 0x34, 0x00, 0x00, 0x40, 0x00, 0x08, 0x80, 0x26, 0x8e, 0x03, 0x00, 0x8e,
  0x6f, 0x70, 0x0e, 0xf6, 0x01, 0x0c, 0x30, 0x00, 0x8e, 0x03, 0x00, 0x06, 0x64, 0x1c, 0x00, 0x1c,
  0x07, 0x00, 0x10, 0x30, 0x0c, 0x08, 0x00, 0x2c, 0x34, 0x00, 0x00, 0x1c, 0x07, 0x08, 0x38, 0x1c,
  0x20, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x20, 0x00, 0x00, 0x00,
  0x38, 0x26, 0x20, 0x40, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x40,
  0x00, 0x00, 0x64, 0x01, 0x20, 0x40, 0x00, 0x20, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30,
  0x20, 0x40, 0x00, 0x00, 0x80, 0x1b, 0x00, 0x40, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00,
  0x00, 0x30, 0x00, 0x40, 0x00, 0x00, 0xd8, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02,
  0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x40, 0xb4, 0x08, 0x00, 0x38, 0x00, 0x00, 0x00, 0x00, 0x10, 0x2d, 0x02, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x20, 0x32, 0x11, 0x00, 0x46, 0x00, 0x00, 0x00, 0x00, 0x88, 0x4c, 0x04, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x20, 0x84, 0x10, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x08, 0x21, 0x04,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x84, 0x08, 0x06, 0x60, 0x00, 0x00, 0x00, 0x00, 0x10,
  0x21, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x84, 0x00, 0x04, 0x12, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x21, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x86, 0x81, 0x03, 0x1c, 0x00,
  0x00, 0x18, 0x18, 0x80, 0x61, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00,
  0x00, 0x30, 0x00, 0x18, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00,
  0x04, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x20, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0xc0, 0x00, 0x0c, 0x30, 0x00, 0x40, 0x00, 0x00, 0x00, 0x30, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0xac, 0x00, 0xd4, 0x30, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x2b, 0x00, 0x35, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0xb4, 0x02, 0xb5, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xad, 0x40, 0x2d,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0,
  0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa0,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80,
  0x80, 0x80, 0x01, 0x00, 0xe0, 0xe0, 0x60, 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x00, 0x18, 0x18,
  0x00, 0x60, 0x00, 0x00, 0x00, 0xc0, 0x24, 0x00, 0x00, 0x00, 0x50, 0x06, 0x00, 0x00, 0x00, 0x60,
  0x80, 0x00, 0x00, 0x00, 0x10, 0xe0, 0x00, 0x00, 0x00, 0x34, 0x40, 0x00, 0x00, 0x60, 0x09, 0x18,
  0x00, 0x00, 0xd8, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00,
  0x00, 0xc0, 0x06, 0x50, 0x00, 0x06, 0xa4, 0x01, 0x22, 0x80, 0x00, 0x0b, 0x80, 0x08, 0xc0, 0x01,
  0x02, 0x20, 0x02, 0x40, 0x80, 0x01, 0x50, 0x00, 0x00, 0x98, 0x02, 0x08, 0x00, 0x00, 0xc9, 0x00,
  0x00, 0x00, 0x80, 0x01, 0x00, 0x06, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x80, 0xc1, 0x01,
  0x00, 0x00, 0x60, 0x40, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x08, 0x00, 0x00,
  0x00, 0x00, 0x0a, 0x00, 0x05, 0x00, 0x00, 0x02, 0x40, 0x30, 0x60, 0x00, 0x00, 0x40, 0x5a, 0x30,
  0x00, 0x00, 0xa0, 0x22, 0x00, 0x00, 0x20, 0x20, 0x11, 0x00, 0x00, 0x30, 0x60, 0x09, 0x00, 0x60,
  0x10, 0x00, 0x03, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x38, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x06, 0x00, 0x00, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0x24, 0x00, 0x00, 0x00, 0x00, 0x2a,
  0x00, 0x40, 0x61, 0x30, 0x12, 0x00, 0xc0, 0x30, 0x58, 0x10, 0x00, 0x22, 0x00, 0x20, 0x05, 0x80,
  0x02, 0x00, 0x10, 0x00, 0x80, 0x00, 0x00, 0x09, 0x00, 0x00, 0x00, 0x00, 0x03, 0x83, 0x01, 0x00,
  0x00, 0x06, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x03, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x80, 0x0d, 0x00, 0x00, 0x80, 0x20, 0x00, 0x00, 0x00, 0x81, 0x0c, 0x00,
  0x00, 0x8e, 0x18, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x07, 0x00,
  0x00, 0x00, 0x08, 0x00, 0x08, 0x44, 0x04, 0x08, 0xf1, 0x01, 0x00, 0x00, 0x00, 0x06, 0x76, 0x78,
  0x60, 0x00, 0x00, 0x0c, 0x42, 0x02, 0x04, 0xf9, 0x01, 0xe0, 0x00, 0x38, 0x80, 0x08, 0x20, 0x02,
  0x86, 0x80, 0x30, 0xa8, 0x0d, 0xb6, 0x62, 0xa1, 0x2d, 0xb4, 0x10, 0x29, 0x11, 0x02, 0x40, 0x01,
  0x60, 0xc0, 0x6a, 0xc0, 0x00, 0x50, 0x00, 0x00, 0x0e, 0xe0, 0x00, 0x10, 0x01, 0x04, 0x80, 0xc2,
  0x01, 0x00, 0x00, 0x09, 0x03, 0x00, 0x40, 0x00, 0x00, 0x20, 0x02, 0x00, 0x00, 0x11, 0x00, 0x00,
  0x80, 0x00, 0x00, 0x80, 0x02, 0x00, 0x08, 0x08, 0x0e, 0x8e, 0x89, 0x0c, 0xc7, 0x01, 0x00, 0x80,
  0x20, 0x90, 0x48, 0x82, 0x82, 0x43, 0x61, 0xa0, 0x00, 0x8a, 0x02, 0x82, 0x00, 0x00, 0x18, 0x3c,
  0x80, 0x8d, 0x08, 0xe0, 0x01, 0x02, 0x30, 0x48, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x18, 0x60,
  0x00, 0x01, 0x24, 0x80, 0x0f, 0x09, 0xc0, 0x63, 0x03, 0x80, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x27, 0x00, 0x88, 0x10, 0x00, 0x60, 0x04, 0x80, 0xe4, 0x01,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x0a, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x08, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x80, 0x3d, 0xde, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0xb0, 0x61, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x90, 0x8e, 0x4b, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x2a, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x2c, 0xa0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x86, 0xc2,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x18, 0x8c, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x50,
  0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xe2, 0x2e, 0x28, 0xe8, 0x8e, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x0b, 0x1a, 0x36, 0x2c, 0x68, 0x00, 0x00, 0x00, 0x00, 0x00, 0x38, 0x8b, 0x08,
  0x1b, 0x22, 0x9a, 0x03, 0x00, 0x00, 0x00, 0x00, 0xcc, 0xbe, 0x04, 0x00, 0xe9, 0x9b, 0x01, 0x00,
  0x00, 0x00, 0x00, 0x09, 0x5a, 0xb6, 0xda, 0xb4, 0x20, 0x01, 0x00, 0x00, 0x00, 0x00, 0x30, 0xf0,
  0x0e, 0xb8, 0x07, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x10, 0x50, 0x01, 0x21, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xac, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0xc6, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa0, 0x01, 0x00, 0x00, 0x00, 0x36, 0x00, 0x00, 0x00,
  0xc0, 0x02, 0xb7, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xac, 0x5d, 0x60, 0x1e, 0x00,
  0x00, 0x60, 0x35, 0x00, 0x00, 0xc0, 0x33, 0xd0, 0x88, 0x10, 0x00, 0x00, 0x90, 0x12, 0x00, 0x00,
  0x10, 0x22, 0x06, 0x00, 0x0e, 0x06, 0x00, 0x54, 0x15, 0x00, 0x30, 0x38, 0x00, 0x00, 0x00, 0x40,
  0x03, 0x00, 0x14, 0x05, 0x00, 0x58, 0x00, 0x00, 0x00, 0x00, 0x34, 0x06, 0x03, 0x00, 0x00, 0x06,
  0x63, 0x01, 0x00, 0x00, 0x00, 0x5b, 0xc1, 0x00, 0x82, 0x00, 0x06, 0xb5, 0x01, 0x00, 0x00, 0x80,
  0x85, 0x66, 0x0b, 0x14, 0x68, 0xb3, 0xd0, 0x00, 0x00, 0x00, 0x00, 0x2c, 0x9d, 0x0c, 0x1b, 0x26,
  0x97, 0x06, 0x00, 0x00, 0x00, 0x00, 0x80, 0x50, 0x4c, 0x90, 0x51, 0x08, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x80, 0xe6, 0x04, 0x40, 0xce, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xb0, 0x12, 0xa4,
  0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x50, 0xfd, 0x57, 0x01, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x00, 0x00, 0x02, 0x80, 0x03, 0x00, 0x0e, 0x80, 0xe1, 0xe0, 0x30, 0xc0, 0x72, 0x22, 0xa7,
  0x01, 0xa5, 0x28, 0x4a, 0xc1, 0xaa, 0x50, 0xa8, 0x9a, 0x51, 0x08, 0x42, 0x31, 0x17, 0xa1, 0x42,
  0x74, 0x03, 0x58, 0x35, 0x80, 0x01, 0x20, 0x20, 0x00, 0x00, 0x58, 0x40, 0x03, 0x00, 0x20, 0x00,
  0x02, 0x00, 0x58, 0x00, 0x34, 0x00, 0x30, 0x00, 0x60, 0x00, 0xa0, 0xba, 0xab, 0x00, 0x60, 0x44,
  0x11, 0x03, 0x40, 0xa2, 0x8a, 0x04, 0x00, 0x0c, 0x85, 0x01, 0x80, 0x21, 0x8a, 0x30, 0x00, 0xd0,
  0xa2, 0x05, 0x00, 0x40, 0x55, 0x05, 0x00, 0x00, 0x52, 0x02, 0x00, 0x00, 0x0a, 0x0a, 0x00, 0x0e,
  0x04, 0x81, 0x4b, 0x70, 0x1c, 0x24, 0xc2, 0xa2, 0x21, 0x10, 0x00, 0x00, 0x81, 0x04, 0x00, 0x09,
  0x64, 0x00, 0x4c, 0x10, 0x03, 0x60, 0x04, 0x0e, 0x80, 0x27, 0x00, 0x89, 0x70, 0x20, 0x42, 0x82,
  0x84, 0x00, 0x01, 0x00, 0x00, 0x04, 0xc0, 0x01, 0x82, 0x00, 0x44, 0x20, 0x20, 0x00, 0x03, 0x78,
  0x06, 0x80, 0x0d, 0xe0, 0x00, 0xc0, 0x00, 0x28, 0x00, 0x00, 0x00, 0x02, 0x06, 0x00, 0x40, 0xc0,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0xc0, 0x00, 0x00, 0xc0, 0x18, 0x80, 0xe9, 0x00, 0x10, 0x02,
  0xde, 0x04, 0xa4, 0x1a, 0x40, 0x15, 0x00, 0x2b, 0x00, 0x20, 0x00, 0x00, 0x06, 0x00, 0x08, 0x18,
  0x50, 0x30, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x81, 0x01, 0x81, 0x02, 0x1c, 0x04, 0x20, 0x0a, 0x08, 0x00, 0x00, 0x00, 0x18,
  0x28, 0x00, 0x00, 0x00, 0x10, 0x50, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x00,
  0x20, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00,
  0x00, 0x00, 0x00, 0x20, 0x19, 0x00, 0x00, 0x00, 0x40, 0x21, 0x00, 0x30, 0x00, 0x00, 0x41, 0x03,
  0x50, 0x00, 0x00, 0xb0, 0x02, 0x20, 0x00, 0x00, 0x20, 0x09, 0x60, 0x00, 0x00, 0x08, 0x19, 0x00,
  0x00, 0x00, 0xf0, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0b, 0x00, 0x00,
  0x00, 0x00, 0x1a, 0x00, 0x50, 0x60, 0x00, 0x00, 0x00, 0x00, 0x06, 0x06, 0x00, 0x00, 0x00, 0x20,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x80,
  0x02, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x30, 0x00, 0xc0, 0x06, 0x00, 0x00, 0x03, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0xc6, 0x00, 0x00, 0x00, 0x00, 0x2c, 0x0a, 0x00, 0x00, 0x00,
  0x00, 0x28, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x30, 0x00, 0x18, 0x00,
  0x00, 0x00, 0x05, 0x40, 0x01, 0x00, 0x00, 0x40, 0x00, 0x04, 0x00, 0x00, 0x00, 0x0c, 0x60, 0x00,
  0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x02, 0x00, 0x04, 0x00, 0x00, 0x05, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x08, 0x00,
  0x00, 0x0a, 0x00, 0x00, 0x05, 0x00, 0x80, 0x04, 0xc0, 0x00, 0x05, 0xc0, 0x18, 0x0a, 0x00, 0x14,
  0x08, 0x00, 0x04, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x02,
  0x00, 0x00, 0x00, 0x00, 0x00, 0xa4, 0x00, 0x00, 0x00, 0x00, 0x10, 0x50, 0x0c, 0x18, 0x0c, 0x00,
  0x82, 0x04, 0x03, 0x00, 0x40, 0x01, 0x30, 0x08, 0x00, 0x00, 0x30, 0x10, 0x80, 0x01, 0x08, 0x00,
  0x50, 0xc2, 0x01, 0x30, 0x8c, 0x00, 0x00, 0x2e, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x2e, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x50, 0xc2, 0x01, 0x30, 0x8c, 0x00,
  0x00, 0x30, 0x10, 0x80, 0x01, 0x08, 0x00, 0x00, 0x40, 0x01, 0x30, 0x08, 0x00, 0x0c, 0x18, 0x0c,
  0x00, 0x82, 0x04, 0xa3, 0x00, 0x00, 0x00, 0x00, 0x10, 0x50, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x34, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x9e, 0x00, 0x7c, 0x02, 0x87, 0x24, 0x02, 0xc4, 0x1c,
  0x7d, 0x02, 0x40, 0x03, 0xe2, 0x79, 0x09, 0x38, 0x29, 0x04, 0x6f, 0x01, 0x4a, 0x20, 0xe1, 0xf1,
  0x93, 0x00, 0x01, 0xe8, 0x81, 0x0c, 0x08, 0x40, 0x00, 0x05, 0x5c, 0xc6, 0x74, 0x00, 0x00, 0x00,
  0x04, 0x00, 0x00, 0x70, 0x00, 0x00, 0x1c, 0x06, 0x00, 0x90, 0xd3, 0x00, 0x40, 0x94, 0x02, 0x00,
  0x42, 0xd5, 0x00, 0x40, 0x28, 0xe6, 0x41, 0x21, 0x3a, 0xb1, 0x6e, 0x00, 0x0b, 0x06, 0x01, 0x80,
  0x2c, 0x69, 0x00, 0x00, 0x55, 0x05, 0x2f, 0x4b, 0xb2, 0xc6, 0x60, 0x54, 0x0c, 0xc6, 0x9a, 0xa4,
  0xe9, 0x41, 0x55, 0x01, 0x00, 0x2c, 0x69, 0x02, 0x00, 0xc1, 0xa0, 0x01, 0xec, 0x1a, 0xb9, 0x08,
  0x05, 0xcf, 0x28, 0x04, 0x00, 0x56, 0x85, 0x00, 0x80, 0x52, 0x04, 0x00, 0x96, 0x13, 0x00, 0xc0,
  0x70, 0x00, 0x00, 0x1c, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00,
};

// === library/choice.ts ==========================================================================

// The pattern that the library has open, and how it is turned for stamping.

struct Choice {
  // A place in `PATTERNS`.
  uint16_t index;
  // Rows and columns change places first; the mirrors then act on the result.
  bool transposed;
  bool mirroredX;
  bool mirroredY;
};

static Choice choice = {0, false, false, false};

static const LibraryPattern* chosenPattern() {
  return &PATTERNS[choice.index];
}

static void straighten() {
  choice.transposed = false;
  choice.mirroredX = false;
  choice.mirroredY = false;
}

static int32_t turnedWidth() {
  return choice.transposed ? chosenPattern()->height : chosenPattern()->width;
}

static int32_t turnedHeight() {
  return choice.transposed ? chosenPattern()->width : chosenPattern()->height;
}

// A quarter turn clockwise, or a half turn if the pattern is too long to stand upright.
static void turn() {
  do {
    const bool mirroredX = choice.mirroredX;
    choice.transposed = !choice.transposed;
    choice.mirroredX = !choice.mirroredY;
    choice.mirroredY = mirroredX;
  } while (turnedHeight() > HEIGHT);
}

static void flip() {
  choice.mirroredX = !choice.mirroredX;
}

// Calls `visit` with each live cell of the pattern as it is turned, counted from (left, top).
__attribute__((always_inline))
static inline void forEachCell(int32_t left, int32_t top, void (*visit)(int32_t, int32_t)) {
  const LibraryPattern* const pattern = chosenPattern();
  const int32_t stepX = choice.mirroredX ? -1 : 1;
  const int32_t stepY = choice.mirroredY ? -1 : 1;
  const int32_t firstX = choice.mirroredX ? left + turnedWidth() - 1 : left;
  const int32_t firstY = choice.mirroredY ? top + turnedHeight() - 1 : top;
  int32_t i = 0;
  for (int32_t row = 0; row < pattern->height; row++) {
    for (int32_t column = 0; column < pattern->width; column++, i++) {
      if (((PATTERN_BITS[pattern->bits + (i >> 3)] >> (i & 7)) & 1) == 0) continue;
      if (choice.transposed) {
        visit(firstX + stepX * row, firstY + stepY * column);
      } else {
        visit(firstX + stepX * column, firstY + stepY * row);
      }
    }
  }
}

// === screens/library.ts =========================================================================

// The patterns, one at a time: up and down go by kind, left and right through them all.

namespace Use {
  constexpr int32_t Alone = 0;
  constexpr int32_t Stamp = 1;
}

constexpr int32_t USE_COUNT = 2;

// In the order of `PatternKind`.
static const char* const KIND_NAMES[9][2] = {
  {"Still lifes", "Stables"},
  {"Oscillators", "Oscillateurs"},
  {"Spaceships", "Vaisseaux"},
  {"Guns", "Canons"},
  {"Puffers", "Puffeurs"},
  {"Reflectors", "Réflecteurs"},
  {"Methuselahs", "Mathusalems"},
  {"Replicators", "Réplicateurs"},
  {"Others", "Autres"},
};

constexpr int32_t PREVIEW_TOP = 16;
constexpr int32_t PREVIEW_WIDTH = 72;
constexpr int32_t PREVIEW_HEIGHT = 33;
constexpr int32_t LARGEST_SCALE = 5;
constexpr int32_t FACTS_Y = 50;

// Pixels a cell in the preview; 0 stands for half a pixel.
static uint8_t scale = 0;

static int32_t firstOfKind(int32_t index) {
  int32_t first = index;
  while (first > 0 && PATTERNS[first - 1].kind == PATTERNS[index].kind) first--;
  return first;
}

static int32_t lastOfKind(int32_t index) {
  int32_t last = index;
  while (last < gbts::lengthOf(PATTERNS) - 1 && PATTERNS[last + 1].kind == PATTERNS[index].kind) {
    last++;
  }
  return last;
}

static void browse() {
  const int32_t across = sideways();
  const int32_t down = downwards();
  if (across != 0 || down != 0) tick();
  choice.index = input_cycle(choice.index, across, gbts::lengthOf(PATTERNS));
  if (down == 0) return;
  const int32_t end = down > 0 ? lastOfKind(choice.index) : firstOfKind(choice.index);
  choice.index = firstOfKind(input_cycle(end, down, gbts::lengthOf(PATTERNS)));
}

static void placeCell(int32_t x, int32_t y) {
  setCellWithDefault5(cells, x, y, true);
}

__attribute__((noinline, optimize("O2")))
static void startAlone() {
  const LibraryPattern* const pattern = chosenPattern();
  beginBoardEdit();
  gbts::fill(cells, 0);
  forEachCell(pattern->x, pattern->y, placeCell);
  resetAges(cells);
  setLaws(makeRule(pattern->birth, pattern->survival), pattern->edges != 0);
  world.paused = false;
  goTo(Screen::Play);
}

static void enterLibrary() {
  straighten();
}

static void updateLibrary() {
  if (navigation.popup && gb.buttons.pressed(BUTTON_B)) {
    navigation.popup = false;
  } else if (leavesFor(Screen::Menu)) {
    return;
  } else if (!navigation.popup) {
    browse();
    navigation.popup = gb.buttons.pressed(BUTTON_A) && !chosenPattern()->wide;
  } else if (!gb.buttons.pressed(BUTTON_A)) {
    chooseRow(USE_COUNT);
  } else if (navigation.row == Use::Alone) {
    startAlone();
  } else {
    goTo(Screen::Stamp);
  }
}

// Places are worked out in quarters of a pixel, from the middle of the preview.
static void drawPreviewCell(int32_t x, int32_t y) {
  const LibraryPattern* const pattern = chosenPattern();
  const int32_t halfPixels = scale == 0 ? 1 : 2 * scale;
  const int32_t left = int32_t(2 * WIDTH + (2u * x - pattern->width) * halfPixels) >> 2;
  const int32_t top =
    int32_t(4 * PREVIEW_TOP + 2 * PREVIEW_HEIGHT + (2u * y - pattern->height) * halfPixels) >> 2;
  const int32_t size = scale > 2 ? scale - 1 : scale;
  if (size > 1) {
    fillBox(left, top, size, size, VALUE);
  } else {
    gb.display._buffer[top * WIDTH + left] = uint16_t(VALUE);
  }
}

__attribute__((noinline, optimize("O2")))
static void drawPreview() {
  const LibraryPattern* const pattern = chosenPattern();
  const int32_t across = PREVIEW_WIDTH / pattern->width;
  scale = gbts::minimum(gbts::minimum(LARGEST_SCALE, across), PREVIEW_HEIGHT / pattern->height);
  forEachCell(0, 0, drawPreviewCell);
  drawIcon(0, 30, LEFT_ARROW, KEY);
  drawIcon(WIDTH - 3, 30, RIGHT_ARROW, KEY);
}

// Prints two numbers with a sign between them, at the right of a line.
static void printPair(int32_t y, int32_t first, const char* sign, int32_t second) {
  penAt(RIGHT_EDGE - numberWidth(first) - LETTER_WIDTH - numberWidth(second), y, DIM);
  gbts::print(first, sign, second);
}

static void drawFacts() {
  const LibraryPattern* const pattern = chosenPattern();
  if (pattern->period > 0) {
    printFigure(MARGIN, FACTS_Y, tr("Period ", "Période "), pattern->period, DIM);
  } else if (pattern->lifespan > 0) {
    printFigure(MARGIN, FACTS_Y, tr("Lasts ", "Dure "), pattern->lifespan, DIM);
  }
  printPair(FACTS_Y, pattern->width, "×", pattern->height);
}

static void drawUse(int32_t use, const char* label) {
  drawPopupRow(use, USE_COUNT, navigation.row, label, WIDTH);
}

static void drawLibrary() {
  const LibraryPattern* const pattern = chosenPattern();
  const int32_t first = firstOfKind(choice.index);
  const int32_t count = lastOfKind(choice.index) - first + 1;
  beginPage("");
  drawIcon(0, 1, UPRIGHT_ARROWS, KEY);
  printAt(6, 1, tr(KIND_NAMES[pattern->kind][0], KIND_NAMES[pattern->kind][1]), VALUE);
  if (count < 100) printPair(1, choice.index - first + 1, "/", count);
  printCentred(
    9,
    gbts::isSameText(pattern->frenchName, "")
      ? pattern->name
      : tr(pattern->name, pattern->frenchName),
    WHITE
  );
  drawPreview();
  if (navigation.popup) {
    drawUse(Use::Alone, tr("Start it alone", "Le lancer seul"));
    drawUse(Use::Stamp, tr("Stamp on the grid", "Poser sur la grille"));
  } else {
    drawFacts();
  }
  drawFooter(Key::A, tr("Choose", "Choisir"));
}

// === screens/menu.ts ============================================================================

namespace menu_Row {
  constexpr int32_t Edit = 0;
  constexpr int32_t Patterns = 1;
  constexpr int32_t Restart = 2;
  constexpr int32_t World = 3;
  constexpr int32_t Options = 4;
  constexpr int32_t Slots = 5;
  constexpr int32_t Help = 6;
}

static const uint8_t DESTINATIONS[7] = {
  Screen::Editor,
  Screen::Library,
  Screen::Play,
  Screen::World,
  Screen::Options,
  Screen::Slots,
  Screen::Help,
};

static uint8_t lastRow = menu_Row::Edit;

static void enterMenu() {
  navigation.row = lastRow;
}

static void updateMenu() {
  if (leavesFor(Screen::Play)) return;
  chooseRow(gbts::lengthOf(DESTINATIONS));
  lastRow = navigation.row;
  if (!gb.buttons.pressed(BUTTON_A)) return;
  if (lastRow == menu_Row::Restart) {
    world.paused = true;
    rewindBy(world.generation);
  }
  goTo(DESTINATIONS[lastRow]);
}

static void drawMenu() {
  beginPage(tr("Game of Life", "Jeu de la vie"));
  const int32_t chosen = navigation.row;
  drawRow(menu_Row::Edit, chosen, tr("Edit cells", "Dessiner"), "");
  drawRow(menu_Row::Patterns, chosen, tr("Patterns", "Motifs"), "");
  drawRow(menu_Row::Restart, chosen, tr("Back to the start", "Revenir au début"), "");
  drawRow(menu_Row::World, chosen, tr("Rule and world", "Règle et monde"), "");
  drawRow(menu_Row::Options, chosen, "Options", "");
  drawRow(menu_Row::Slots, chosen, tr("Load and save", "Charger, sauver"), "");
  drawRow(menu_Row::Help, chosen, tr("Help", "Aide"), "");
  drawFooter(Key::A, tr("Choose", "Choisir"));
}

// === screens/options.ts =========================================================================

namespace options_Row {
  constexpr int32_t Speed = 0;
  constexpr int32_t Coloring = 1;
  constexpr int32_t Counters = 2;
  constexpr int32_t Lights = 3;
  constexpr int32_t Sound = 4;
}

constexpr int32_t options_ROW_COUNT = 5;

static void updateOptions() {
  if (leavesFor(Screen::Menu)) return;
  chooseRow(options_ROW_COUNT);
  const int32_t move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move == 0) return;
  switch (navigation.row) {
    case options_Row::Speed:
      settings.speed = input_cycle(settings.speed, move, gbts::lengthOf(SPEEDS));
      break;
    case options_Row::Coloring:
      settings.coloring = input_cycle(settings.coloring, move, COLORING_COUNT);
      adoptColoring();
      break;
    case options_Row::Counters:
      settings.counters = input_cycle(settings.counters, move, COUNTERS_COUNT);
      break;
    case options_Row::Lights:
      switchLights(!settings.lights);
      break;
    case options_Row::Sound:
      settings.sound = !settings.sound;
      break;
  }
  settings.changed = true;
  tick();
}

static const char* coloringName() {
  if (settings.coloring == Coloring::Age) return tr("By age", "Par âge");
  return settings.coloring == Coloring::Cycle ? tr("Cycling", "En boucle") : tr("Plain", "Unies");
}

static const char* countersName() {
  if (settings.counters == Counters::Off) return onOrOff(false);
  return settings.counters == Counters::Numbers ? tr("Numbers", "Nombres") : tr("Graph", "Courbe");
}

static void explainColoring() {
  if (settings.coloring == Coloring::Plain) {
    drawNote(tr("Every live cell", "Toutes les cellules"), tr("is green", "sont vertes"), DIM);
  } else if (settings.coloring == Coloring::Age) {
    drawNote(
      tr("A colour for each", "Une couleur par"), tr("age, up to 15", "âge, jusqu'à 15"), DIM
    );
  } else {
    drawNote(tr("After 15, ages", "Après 15, l'âge"), tr("start again at 1", "repart à 1"), DIM);
  }
}

static void options_explainRow() {
  switch (navigation.row) {
    case options_Row::Speed:
      drawNote(tr("Generations", "Générations"), tr("a second", "par seconde"), DIM);
      break;
    case options_Row::Coloring:
      explainColoring();
      break;
    case options_Row::Counters:
      drawNote(tr("Generation and", "Génération et"), "population", DIM);
      break;
    case options_Row::Lights:
      drawNote(
        tr("They rise with", "Elles montent avec"), tr("the population", "la population"), DIM
      );
      break;
    case options_Row::Sound:
      drawNote(
        tr("Its pitch follows", "Sa hauteur suit"), tr("the population", "la population"), DIM
      );
      break;
  }
}

static void drawOptions() {
  const int32_t chosen = navigation.row;
  beginPage("Options");
  drawRow(options_Row::Speed, chosen, tr("Speed", "Vitesse"), "");
  penAt(RIGHT_EDGE - speedWidth(), rowTop(options_Row::Speed) + 1, VALUE);
  printSpeed();
  drawRow(options_Row::Coloring, chosen, tr("Colours", "Couleurs"), coloringName());
  drawRow(options_Row::Counters, chosen, tr("Counters", "Compteurs"), countersName());
  drawRow(options_Row::Lights, chosen, tr("Lights", "Lumières"), onOrOff(settings.lights));
  drawRow(options_Row::Sound, chosen, tr("Sound", "Son"), onOrOff(settings.sound));
  options_explainRow();
  drawFooter(Key::Sideways, tr("Change", "Changer"));
}

// === screens/replace-settings.ts ================================================================

// Asks before new settings overwrite ones that this version cannot read.

static void updateReplaceSettings() {
  if (gb.buttons.pressed(BUTTON_A)) {
    if (!saveSettings()) buzz();
  } else if (!gb.buttons.pressed(BUTTON_B)) {
    return;
  }
  settings.changed = false;
  goTo(Screen::Play);
}

static void drawReplaceSettings() {
  beginPage(tr("Settings", "Réglages"));
  printCentred(13, tr("Those on the card", "Ceux de la carte"), WHITE);
  printCentred(20, tr("are damaged or from", "sont endommagés ou"), WHITE);
  printCentred(27, tr("a newer version.", "trop récents."), WHITE);
  printCentred(41, tr("Replace them?", "Les remplacer ?"), KEY);
  drawYesOrNo();
}

// === library/rules.ts ===========================================================================

struct NamedRule {
  const char* name;
  int32_t rule;
};

// Survival with 8 down to 0 neighbours, then birth with the same.
static const NamedRule NAMED_RULES[12] = {
  {"Conway", 0b000001100000001000},
  {"HighLife", 0b000001100001001000},
  {"Day & Night", 0b111011000111001000},
  {"Seeds", 0b000000000000000100},
  {"Life without Death", 0b111111111000001000},
  {"Maze", 0b000111110000001000},
  {"Replicator", 0b010101010010101010},
  {"Diamoeba", 0b111100000111101000},
  {"Morley", 0b000110100101001000},
  {"2x2", 0b000100110001001000},
  {"Coral", 0b111110000000001000},
  {"Anneal", 0b111101000111010000},
};

// The rule's place in `NAMED_RULES`, or -1.
static int32_t findRule(int32_t rule) {
  for (int32_t i = 0; i < gbts::lengthOf(NAMED_RULES); i++) {
    if (NAMED_RULES[i].rule == rule) return i;
  }
  return -1;
}

static const char* ruleName(int32_t rule) {
  const int32_t place = findRule(rule);
  return place < 0 ? tr("Your own rule", "Votre règle") : NAMED_RULES[place].name;
}

// How many characters `printRule` prints: 20 at most.
static int32_t ruleLength(int32_t rule) {
  int32_t length = 3;
  for (int32_t rest = rule; rest != 0; rest &= rest - 1u) length++;
  return length;
}

// Prints it where the pen is, as in B3/S23.
static void printRule(int32_t rule) {
  gbts::print("B");
  for (int32_t bit_ = 0; bit_ < 2 * SURVIVAL_SHIFT; bit_++) {
    if (bit_ == SURVIVAL_SHIFT) gbts::print("/S");
    if (((rule >> bit_) & 1) != 0) {
      gbts::print(bit_ < SURVIVAL_SHIFT ? bit_ : bit_ - SURVIVAL_SHIFT);
    }
  }
}

// === screens/rule-editor.ts =====================================================================

// Named rules, and a switch for each number of neighbours. The rule takes effect on leaving, so
// looking through the list and coming back to the same rule does not end the run.

namespace rule_editor_Row {
  constexpr int32_t Name = 0;
  constexpr int32_t Birth = 1;
  constexpr int32_t Survival = 2;
}

constexpr int32_t rule_editor_ROW_COUNT = 3;

constexpr int32_t rule_editor_COUNTS = 9;
constexpr int32_t SWITCH_PITCH = 8;
constexpr int32_t SWITCHES_LEFT = 4;

static int32_t draft = 0;
static uint8_t neighbours = 3;

static void enterRuleEditor() {
  draft = world.rule;
  neighbours = 3;
}

// Birth with no neighbours would fill the world at once, and is left out.
static int32_t leastCount(int32_t row) {
  return row == rule_editor_Row::Birth ? 1 : 0;
}

static int32_t bitFor(int32_t row, int32_t count) {
  return 1u << ((row == rule_editor_Row::Birth ? count : SURVIVAL_SHIFT + count) & 31);
}

static void updateRuleEditor() {
  if (leavesFor(Screen::World)) {
    if (draft != world.rule) settings.changed = true;
    setLaws(draft, world.walls);
    return;
  }
  chooseRow(rule_editor_ROW_COUNT);
  const int32_t move = sideways();
  if (move != 0) tick();
  if (navigation.row == rule_editor_Row::Name) {
    if (move != 0) {
      draft = NAMED_RULES[input_cycle(findRule(draft), move, gbts::lengthOf(NAMED_RULES))].rule;
    }
    return;
  }
  const int32_t least = leastCount(navigation.row);
  neighbours =
    least + input_cycle(gbts::maximum(0, neighbours - least), move, rule_editor_COUNTS - least);
  if (gb.buttons.pressed(BUTTON_A)) draft ^= bitFor(navigation.row, neighbours);
}

static void drawSwitches(int32_t row, int32_t top, const char* label) {
  printAt(2, top, label, DIM);
  const int32_t y = top + LINE_HEIGHT + 1;
  for (int32_t count = leastCount(row); count < rule_editor_COUNTS; count++) {
    const int32_t x = SWITCHES_LEFT + count * SWITCH_PITCH;
    const bool on = (draft & bitFor(row, count)) != 0;
    if (navigation.row == row && count == neighbours) fillBox(x - 1, y - 1, 9, 9, WHITE);
    fillBox(x, y, 7, 7, on ? VALUE : FAINT);
    penAt(x + 2, y + 1, on ? BLACK : DIM);
    gbts::print(count);
  }
}

static void drawRuleEditor() {
  const bool onName = navigation.row == rule_editor_Row::Name;
  beginPage(tr("Rule", "Règle"));
  if (onName) fillBox(0, 9, WIDTH, LINE_HEIGHT, HIGHLIGHT);
  drawIcon(0, 10, LEFT_ARROW, onName ? KEY : DIM);
  drawIcon(WIDTH - 3, 10, RIGHT_ARROW, onName ? KEY : DIM);
  printCentred(10, ruleName(draft), WHITE);
  drawSwitches(rule_editor_Row::Birth, 19, tr("Birth neighbours", "Voisines : naitre"));
  drawSwitches(rule_editor_Row::Survival, 38, tr("Survival neighbours", "Voisines : survivre"));
  if (onName) {
    leftHint(FOOTER, Key::Upright, tr("Edit", "Modifier"));
  } else {
    leftHint(FOOTER, Key::A, tr("Switch", "Basculer"));
  }
  rightHint(FOOTER, Key::B, tr("Done", "Fini"));
}

// === screens/world-menu.ts ======================================================================

namespace world_menu_Row {
  constexpr int32_t Rule = 0;
  constexpr int32_t Edges = 1;
  constexpr int32_t Density = 2;
  constexpr int32_t AutoRefill = 3;
}

constexpr int32_t world_menu_ROW_COUNT = 4;

static const char* edgesName(bool walls) {
  return walls ? tr("Walls", "Murs") : tr("Torus", "Tore");
}

static void updateWorldMenu() {
  if (leavesFor(Screen::Menu)) return;
  chooseRow(world_menu_ROW_COUNT);
  const int32_t move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move == 0) return;
  switch (navigation.row) {
    case world_menu_Row::Rule:
      goTo(Screen::Rule);
      return;
    case world_menu_Row::Edges:
      setLaws(world.rule, !world.walls);
      break;
    case world_menu_Row::Density:
      settings.density = input_cycle(settings.density, move, gbts::lengthOf(DENSITIES));
      break;
    case world_menu_Row::AutoRefill:
      settings.autoRefill = !settings.autoRefill;
      break;
  }
  settings.changed = true;
  tick();
}

static void world_menu_explainRow() {
  switch (navigation.row) {
    case world_menu_Row::Rule:
      drawNote(ruleName(world.rule), "", DIM);
      penAt(
        gbts::minimum(MARGIN, RIGHT_EDGE - ruleLength(world.rule) * LETTER_WIDTH), FOOTER - 6, DIM
      );
      printRule(world.rule);
      break;
    case world_menu_Row::Edges:
      if (world.walls) {
        drawNote(
          tr("Nothing lives", "Rien ne vit"), tr("beyond the edges", "au-delà des bords"), DIM
        );
      } else {
        drawNote(
          tr("Each edge joins", "Chaque bord touche"), tr("the opposite one", "le bord opposé"), DIM
        );
      }
      break;
    case world_menu_Row::Density:
      drawNote(
        tr("Share of live cells", "Cellules vivantes"), tr("when A refills", "quand A remplit"), DIM
      );
      break;
    case world_menu_Row::AutoRefill:
      drawNote(
        tr("Refills when a run", "Remplit quand tout"), tr("dies or repeats", "meurt ou se répète"),
        DIM
      );
      break;
  }
}

static void drawWorldMenu() {
  const int32_t chosen = navigation.row;
  const int32_t density = DENSITIES[settings.density];
  beginPage(tr("Rule and world", "Règle et monde"));
  drawRow(world_menu_Row::Rule, chosen, tr("Rule", "Règle"), "→");
  drawRow(world_menu_Row::Edges, chosen, tr("Edges", "Bords"), edgesName(world.walls));
  drawRow(world_menu_Row::Density, chosen, tr("Density", "Densité"), "");
  penAt(
    RIGHT_EDGE - numberWidth(density) - LETTER_WIDTH, rowTop(world_menu_Row::Density) + 1, VALUE
  );
  gbts::print(density, "%");
  drawRow(
    world_menu_Row::AutoRefill, chosen, tr("Auto refill", "Remplir auto"),
    onOrOff(settings.autoRefill)
  );
  world_menu_explainRow();
  drawFooter(chosen == world_menu_Row::Rule ? Key::A : Key::Sideways, tr("Change", "Changer"));
}

// === screens/slots.ts ===========================================================================

// The boards on the SD card. The picture comes straight from the card, so the screen is drawn only
// when something changes, and now and then in case the system has drawn over it.

namespace Action {
  constexpr int32_t Load = 0;
}

constexpr int32_t ACTION_COUNT = 2;

namespace Result {
  constexpr int32_t None = 0;
  constexpr int32_t Saved = 1;
  constexpr int32_t NotSaved = 2;
  constexpr int32_t NotLoaded = 3;
}

constexpr int32_t PICTURE_LEFT = 2;
constexpr int32_t PICTURE_TOP = 9;
constexpr int32_t ACTIONS_LEFT = 46;
constexpr int32_t STATE_Y = 44;
constexpr int32_t RESULT_Y = 51;
constexpr int32_t REDRAW_FRAMES = 100;

static uint8_t slot = 1;
static int32_t state = BlobState::Empty;
static int32_t result = Result::None;
static uint8_t framesToRedraw = 0;

static void enterSlots() {
  result = Result::None;
  framesToRedraw = 0;
}

static void save() {
  result = saveSlot(slot) ? Result::Saved : Result::NotSaved;
  if (result == Result::Saved) {
    chime();
  } else {
    buzz();
  }
}

static void slots_load() {
  if (loadSlot(slot)) {
    world.paused = true;
    chime();
    goTo(Screen::Play);
  } else {
    result = Result::NotLoaded;
    buzz();
  }
}

static void answerQuestion() {
  if (gb.buttons.pressed(BUTTON_A)) {
    save();
  } else if (!gb.buttons.pressed(BUTTON_B)) {
    return;
  }
  navigation.popup = false;
  framesToRedraw = 0;
}

static void updateSlots() {
  if (navigation.popup) {
    answerQuestion();
    return;
  }
  if (leavesFor(Screen::Menu)) return;
  const int32_t row = navigation.row;
  const int32_t move = sideways();
  chooseRow(ACTION_COUNT);
  if (move == 0 && row == navigation.row && !gb.buttons.pressed(BUTTON_A)) return;
  result = Result::None;
  framesToRedraw = 0;
  if (move != 0) {
    slot = 1 + input_cycle(slot - 1, move, SLOT_COUNT);
    tick();
  } else if (gb.buttons.pressed(BUTTON_A)) {
    if (navigation.row == Action::Load) {
      slots_load();
    } else if (state == BlobState::Empty || state == BlobState::NoCard) {
      save();
    } else {
      navigation.popup = true;
    }
  }
}

// The board at half size, its edges and its rule.
__attribute__((noinline, optimize("O2")))
static void drawBoard(const uint8_t* blob) {
  uint16_t* const screen = gb.display._buffer;
  for (int32_t y = 0; y < HEIGHT; y++) {
    const int32_t line = (PICTURE_TOP + (y >> 1)) * WIDTH + PICTURE_LEFT;
    for (int32_t x = 0; x < WIDTH; x++) {
      if (slotCell(blob, x, y) != 0) screen[line + (x >> 1)] = uint16_t(VALUE);
    }
  }
  printAt(ACTIONS_LEFT + MARGIN, 36, edgesName(wallsIn(blob)), DIM);
  penAt(centred(ruleLength(ruleIn(blob)) * LETTER_WIDTH), STATE_Y, DIM);
  printRule(ruleIn(blob));
}

__attribute__((noinline))
static void drawContent() {
  uint8_t blob[SLOT_BYTES] = {};
  state = readBlob(slot, blob);
  switch (state) {
    case BlobState::Good:
      drawBoard(blob);
      break;
    case BlobState::Empty:
      printCentred(STATE_Y, tr("Empty", "Vide"), DIM);
      break;
    case BlobState::Damaged:
      printCentred(STATE_Y, tr("Damaged", "Endommagée"), WARNING);
      break;
    case BlobState::Newer:
      printCentred(STATE_Y, tr("From newer version", "Version ultérieure"), WARNING);
      break;
    case BlobState::NoCard:
      printCentred(STATE_Y, tr("No SD card", "Pas de carte SD"), WARNING);
      break;
  }
}

static void drawResult() {
  if (navigation.popup) {
    printCentred(RESULT_Y, tr("Replace it?", "La remplacer ?"), KEY);
  } else if (result == Result::Saved) {
    printCentred(RESULT_Y, tr("Saved", "Sauvée"), WHITE);
  } else if (result == Result::NotSaved) {
    printCentred(RESULT_Y, tr("Not saved", "Non sauvée"), WARNING);
  } else if (result == Result::NotLoaded) {
    printCentred(RESULT_Y, tr("Not loaded", "Non chargée"), WARNING);
  }
}

static void drawSlots() {
  if (framesToRedraw > 0) {
    framesToRedraw--;
    return;
  }
  framesToRedraw = REDRAW_FRAMES;
  beginPage(tr("Board ", "Grille "));
  gbts::print(slot, "/", SLOT_COUNT);
  drawIcon(WIDTH - 8, 1, SIDEWAYS_ARROWS, KEY);
  fillBox(PICTURE_LEFT - 1, PICTURE_TOP - 1, (WIDTH >> 1) + 2, (HEIGHT >> 1) + 2, FAINT);
  fillBox(PICTURE_LEFT, PICTURE_TOP, WIDTH >> 1, HEIGHT >> 1, BLACK);
  drawContent();
  constexpr int32_t width = WIDTH - ACTIONS_LEFT;
  const bool loading = navigation.row == Action::Load;
  drawChoice(ACTIONS_LEFT, PICTURE_TOP, width, tr("Load", "Charger"), loading);
  drawChoice(ACTIONS_LEFT, PICTURE_TOP + LINE_HEIGHT, width, tr("Save", "Sauver"), !loading);
  drawResult();
  if (navigation.popup) {
    drawYesOrNo();
  } else {
    drawFooter(Key::A, tr("Choose", "Choisir"));
  }
}

// === screens/stamp.ts ===========================================================================

// A pattern floats over the grid, centred on the cursor, and A adds its cells.

namespace stamp_Tool {
  constexpr int32_t Turn = 0;
  constexpr int32_t Flip = 1;
  constexpr int32_t Undo = 2;
  constexpr int32_t Zoom = 3;
}

constexpr int32_t stamp_TOOL_COUNT = 4;

constexpr int32_t stamp_SCROLL_MARGIN = 2;

// On the torus the pattern may hang over an edge, and comes in at the opposite one.
static int32_t stamp_wrapped(int32_t place, int32_t size) {
  if (place < 0) return place + size;
  return place < size ? place : place - size;
}

static int32_t patternLeft() {
  return view.cursorX - (turnedWidth() >> 1);
}

static int32_t patternTop() {
  return view.cursorY - (turnedHeight() >> 1);
}

// Walls hold the whole pattern in, so that none of it is lost.
static void keepInSight() {
  const int32_t width = turnedWidth();
  const int32_t height = turnedHeight();
  if (world.walls) {
    view.cursorX = clamp(patternLeft(), 0, WIDTH - width) + (width >> 1);
    view.cursorY = clamp(patternTop(), 0, HEIGHT - height) + (height >> 1);
  }
  followCursor((width >> 1) + stamp_SCROLL_MARGIN, (height >> 1) + stamp_SCROLL_MARGIN);
}

static void enterStamp() {
  world.paused = true;
  setZoom(WIDE);
  if (turnedWidth() > view.columns || turnedHeight() > view.rows) setZoom(WHOLE);
  keepInSight();
}

static void stampCell(int32_t x, int32_t y) {
  setCellWithDefault5(cells, stamp_wrapped(x, WIDTH), stamp_wrapped(y, HEIGHT), true);
}

__attribute__((noinline, optimize("O2")))
static void stamp() {
  beginBoardEdit();
  forEachCell(patternLeft(), patternTop(), stampCell);
  adoptEdit(cells);
  chime();
}

static void updateStamp() {
  const int32_t tool = chooseTool(stamp_TOOL_COUNT);
  if (tool == stamp_Tool::Turn) {
    turn();
  } else if (tool == stamp_Tool::Flip) {
    flip();
  } else if (tool == stamp_Tool::Undo) {
    undoOrBuzz();
  } else if (tool == stamp_Tool::Zoom) {
    nextZoom();
  }
  const bool placing = !navigation.popup && navigation.screen == Screen::Stamp;
  if (placing) moveCursor(!world.walls);
  keepInSight();
  if (placing && gb.buttons.pressed(BUTTON_A)) stamp();
}

static void drawFloatingCell(int32_t x, int32_t y) {
  fillCell(stamp_wrapped(x, WIDTH), stamp_wrapped(y, HEIGHT), cursorColor());
}

__attribute__((noinline, optimize("O2")))
static void drawFloatingPattern() {
  forEachCell(patternLeft(), patternTop(), drawFloatingCell);
}

static void drawStamp() {
  drawView();
  // While A is down the pattern gives way to the cells that it has just left.
  if (navigation.popup || gb.buttons.timeHeld(BUTTON_A) == 0) drawFloatingPattern();
  drawTool(stamp_Tool::Turn, stamp_TOOL_COUNT, tr("Turn", "Tourner"));
  drawTool(stamp_Tool::Flip, stamp_TOOL_COUNT, tr("Flip", "Miroir"));
  drawTool(stamp_Tool::Undo, stamp_TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(stamp_Tool::Zoom, stamp_TOOL_COUNT, "Zoom");
  drawToolHints(tr("Stamp", "Poser"));
}

// === main.ts ====================================================================================

// Conway's Game of Life for the Gamebuino META. Its colours and its random start are those of
// Stéphane Calderoni's tutorial.

struct Handlers {
  void (*enter)();
  void (*update)();
  void (*draw)();
};

static void nothing() {}

// In the order of `Screen`.
static const Handlers SCREENS[11] = {
  {enterPlay, updatePlay, drawPlay},
  {enterMenu, updateMenu, drawMenu},
  {enterEditor, updateEditor, drawEditor},
  {enterLibrary, updateLibrary, drawLibrary},
  {enterStamp, updateStamp, drawStamp},
  {nothing, updateWorldMenu, drawWorldMenu},
  {enterRuleEditor, updateRuleEditor, drawRuleEditor},
  {nothing, updateOptions, drawOptions},
  {enterSlots, updateSlots, drawSlots},
  {nothing, updateHelp, drawHelp},
  {nothing, updateReplaceSettings, drawReplaceSettings},
};

static int32_t open = Screen::Play;

// Entering one screen may ask for another.
static void openWantedScreen() {
  while (open != navigation.screen) {
    open = navigation.screen;
    SCREENS[open].enter();
  }
}

static void setup() {
  gb.display.setTextWrap(false);
  openCard();
  const int32_t state = loadSettings();
  if (state == BlobState::Damaged) showNotice(Notice::SettingsDamaged);
  if (state == BlobState::Newer) showNotice(Notice::SettingsNewer);
  adoptColoring();
  refill(false);
  paintGrid();
}

static void loop() {
  SCREENS[open].update();
  openWantedScreen();
  SCREENS[open].draw();
}

static void receive(int32_t word_) {
  obey(word_);
  openWantedScreen();
}

}  // namespace game

void setup() {
  gb.begin();
  game::gbts::waitForIdleButtons();
  gb.frameCount = 0;
  game::gbts::libraryFont = gb.display.font;
  game::gbts::seedFromLibrary();
  game::startEngineRowsModule();
  game::setup();
}

void loop() {
  game::gbts::nextFrame();
  if (game::gbts::beforeLoop) game::gbts::beforeLoop(game::receive);
  game::loop();
}
