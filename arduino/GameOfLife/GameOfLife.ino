// Written by gbts from the game's TypeScript. Edit that, and run `gbts build`.

#include <Gamebuino-Meta.h>
#include "gbts.h"

namespace game {

// === engine/edges.ts ============================================================================

// Saves and recordings hold these numbers.
enum class Edges : uint8_t {
  Torus = 0,
  // Beyond them every cell is dead.
  Walls = 1,
  // Walls that erase a small thing as it is about to cross them.
  Absorbing = 2,
};

constexpr int32_t EDGES_COUNT = 3;

// === engine/board.ts ============================================================================

// A board holds one bit a cell, column by column. A column's rows are dealt out in turn to its two
// or four words, its lanes. Split that way, the cells above and below those of one word all lie in
// the lanes beside it, and the torus closes with a rotation by one bit.

// The narrow world's, and the screen's in its usual mode.
constexpr int32_t WIDTH = 80;
constexpr int32_t HEIGHT = 64;
constexpr int32_t BOARD_WORDS = 2 * WIDTH;

constexpr int32_t WIDE_WIDTH = 2 * WIDTH;
constexpr int32_t WIDE_HEIGHT = 2 * HEIGHT;
constexpr int32_t WIDE_WORDS = 4 * WIDE_WIDTH;

struct Size {
  int32_t width;
  int32_t height;
  // A column has 2 to this power of lanes.
  int32_t laneBits;
  int32_t words;
};

static const Size NARROW = {WIDTH, HEIGHT, 1, BOARD_WORDS};
static const Size WIDE = {WIDE_WIDTH, WIDE_HEIGHT, 2, WIDE_WORDS};

__attribute__((always_inline))
static inline int32_t wordOf(uint32_t x, uint32_t y, const Size* size) {
  return (x << size->laneBits) + (y & ((1 << size->laneBits) - 1));
}

__attribute__((always_inline))
static inline bool isAlive(const int32_t* board, uint32_t x, uint32_t y, const Size* size) {
  return ((board[wordOf(x, y, size)] >> ((int32_t(y) >> size->laneBits) & 31)) & 1) != 0;
}

static void setCell(int32_t* board, uint32_t x, uint32_t y, bool alive, const Size* size) {
  const int32_t word_ = wordOf(x, y, size);
  const int32_t bit_ = 1u << ((int32_t(y) >> size->laneBits) & 31);
  if (alive) {
    board[word_] |= bit_;
  } else {
    board[word_] &= ~bit_;
  }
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

// Brings a place that lies less than `length` outside a torus back onto it.
__attribute__((always_inline))
static inline int64_t wrapped(int64_t place, int32_t length) {
  if (place < 0) return int32_t(place) + length;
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

// === engine/sowing.ts ===========================================================================

// Random cells that follow from a seed alone, so that they can be made again in place of being kept.

enum class Symmetry : uint8_t {
  None = 0,
  Mirror = 1,
  HalfTurn = 2,
  TwoMirrors = 3,
  QuarterTurn = 4,
  FourMirrors = 5,
};

constexpr int32_t SYMMETRY_COUNT = 6;

// Soups are numbered from 0, and then start again.
constexpr int32_t SOUP_COUNT = 100000000;

constexpr int32_t SYMMETRY_BITS = 3;
constexpr int32_t SOUP_SIDE = 16;
constexpr int32_t LAST = SOUP_SIDE - 1;

// For each symmetry, a bit for each turn that it holds: 1 mirrors x, 2 mirrors y, 4 transposes.
static const uint8_t TURNS[6] = {0x01, 0x03, 0x09, 0x0f, 0x69, 0xff};

// Chances are in 128ths.
constexpr int32_t CHANCE_BITS = 7;

// Saves hold soups by their seed, so this must never change.
__attribute__((always_inline))
static inline int32_t scramble(int32_t value) {
  const int32_t first = (value ^ (uint32_t(value) >> 16)) * 0x7feb352d;
  const int32_t second = (first ^ (uint32_t(first) >> 15)) * 0x846ca68bu;
  return second ^ (uint32_t(second) >> 16);
}

static int32_t soupSeed(int32_t number, int32_t symmetry) {
  return (uint32_t(number) << SYMMETRY_BITS) | symmetry;
}

static int32_t numberOf(int32_t seed) {
  return seed >> SYMMETRY_BITS;
}

static int32_t symmetryOf(int32_t seed) {
  return seed & ((1 << SYMMETRY_BITS) - 1);
}

// Puts a soup of 16 by 16 in the middle of an empty board.
__attribute__((noinline, optimize("O2")))
static void sowSoup(int32_t* board, const Size* size, int32_t seed) {
  const int32_t key = scramble(seed);
  const int32_t left = (size->width - SOUP_SIDE) >> 1;
  const int32_t top = (size->height - SOUP_SIDE) >> 1;
  for (int32_t place = 0; place < SOUP_SIDE * SOUP_SIDE; place++) {
    // A cell is like the first of those that the symmetry takes it to.
    int32_t first = place;
    int32_t turn = 1;
    for (int32_t rest = TURNS[symmetryOf(seed)] >> 1; rest != 0; rest >>= 1, turn++) {
      if ((rest & 1) == 0) continue;
      const int32_t turned = (turn & 4) != 0 ? ((place & LAST) << 4) | (place >> 4) : place;
      first = gbts::minimum(first, turned ^ ((turn & 1) * LAST) ^ ((turn & 2) * (LAST << 3)));
    }
    if (scramble(key ^ first) < 0) {
      setCell(board, left + (place & LAST), top + (place >> 4), true, size);
    }
  }
}

// Fills a board. The seed's low bits are each cell's chance to live.
__attribute__((noinline, optimize("O2")))
static void sowAll(int32_t* board, const Size* size, int32_t seed) {
  int32_t counter = scramble(seed);
  for (int32_t i = 0; i < size->words; i++) {
    // Each random word halves the chance so far, and adds a half if the chance has that bit.
    int32_t word_ = 0;
    for (int32_t bit_ = 0; bit_ < CHANCE_BITS; bit_++) {
      if (((seed >> bit_) & 1) != 0) {
        word_ |= scramble(counter);
      } else if (word_ != 0) {
        word_ &= scramble(counter);
      }
      counter = counter + 1u;
    }
    board[i] = word_;
  }
}

// === settings.ts ================================================================================

enum class Coloring : uint8_t {
  // By age, which stops at 15.
  Age = 0,
  // By age, which goes from 15 back to 1.
  Cycle = 1,
  Plain = 2,
};

constexpr int32_t COLORING_COUNT = 3;

enum class Counters : uint8_t {
  Off = 0,
  Numbers = 1,
  Graph = 2,
};

constexpr int32_t COUNTERS_COUNT = 3;

// Generations a second. The last is cut down to what fits in a frame.
static const uint16_t SPEEDS[9] = {1, 2, 5, 12, 25, 50, 100, 200, 600};
constexpr int32_t NORMAL_SPEED = 4;

// The share of live cells in a refill, in per cent.
static const uint8_t DENSITIES[10] = {5, 10, 20, 30, 40, 50, 60, 70, 80, 90};
constexpr int32_t NORMAL_DENSITY = 5;

constexpr int32_t NO_RULE = -1;

struct Settings {
  // The player's rule, edges and world. A pattern or a soup has its own until the next refill.
  int32_t rule;
  // The last rule with no name that the player made, or `NO_RULE`.
  int32_t ownRule;
  // An `Edges`.
  uint8_t edges;
  bool wide;
  // A place in `SPEEDS`.
  uint8_t speed;
  // A place in `DENSITIES`.
  uint8_t density;
  // A `Coloring`.
  uint8_t coloring;
  // A `Counters`.
  uint8_t counters;
  // The soup search's `Symmetry`.
  uint8_t symmetry;
  bool autoRefill;
  bool lights;
  bool sound;
  // Whether the player has changed something that could not be written to the card.
  bool unsaved;
};

static Settings settings = {
  CONWAY, NO_RULE, uint8_t(Edges::Torus), false, NORMAL_SPEED, NORMAL_DENSITY,
  uint8_t(Coloring::Age), uint8_t(Counters::Off), uint8_t(Symmetry::None), false, true, true, false,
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
  return NOTES[gbts::minimum(2 * (doublings - 3) + upperHalf, gbts::lengthOf(NOTES) - 1)];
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

static int64_t clamp(int64_t value, int32_t least, int32_t most) {
  return gbts::maximum(least, int32_t(gbts::minimum64(value, most)));
}

// === screens/navigation.ts ======================================================================

enum class Screen : uint8_t {
  Play = 0,
  Menu = 1,
  Editor = 2,
  Library = 3,
  Stamp = 4,
  World = 5,
  Rule = 6,
  Options = 7,
  Slots = 8,
  Help = 9,
  ReplaceSettings = 10,
  Look = 11,
  Census = 12,
  Soups = 13,
  Search = 14,
  Finds = 15,
};

struct Navigation {
  // The `Screen` that is wanted. It opens before the frame is drawn.
  uint8_t screen;
  // The chosen row of the screen's list.
  uint8_t row;
  // Whether the screen has a small list or a question open.
  bool popup;
};

static Navigation navigation = {uint8_t(Screen::Play), 0, false};

static void goTo(Screen screen) {
  navigation.screen = uint8_t(screen);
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
static bool leavesFor(Screen parent) {
  if (gb.buttons.pressed(BUTTON_B)) {
    goTo(parent);
  } else if (gb.buttons.pressed(BUTTON_MENU)) {
    goTo(Screen::Play);
  } else {
    return false;
  }
  return true;
}

// === frame.ts ===================================================================================

// Work that fills most of a frame by itself says so here, and the frame then does nothing more.

constexpr int32_t FULL_FRAME = 600000;
constexpr int32_t LITTLE = 170000;

static bool full = false;

static void overspend(int32_t cycles) {
  if (cycles > LITTLE) full = true;
}

static bool isFrameFull() {
  return full;
}

static void beginFrame() {
  full = false;
}

// === language.ts ================================================================================

// The text in the console's language. A line of the screen holds 19 characters. Three pixels are
// too few for É and î, so the French does without them.
static const char* tr(const char* english, const char* french) {
  return gb.language.getCurrentLang() == LANG_FR ? french : english;
}

// === library/rules.ts ===========================================================================

struct NamedRule {
  const char* name;
  const char* frenchName;
  int32_t rule;
};

// Survival with 8 down to 0 neighbours, then birth with the same.
static const NamedRule NAMED_RULES[12] = {
  {"Conway", "Conway", 0b000001100000001000},
  {"HighLife", "HighLife", 0b000001100001001000},
  {"Day & Night", "Jour et nuit", 0b111011000111001000},
  {"Seeds", "Graines", 0b000000000000000100},
  {"Life without Death", "Vie sans mort", 0b111111111000001000},
  {"Maze", "Labyrinthe", 0b000111110000001000},
  {"Replicator", "Réplicateur", 0b010101010010101010},
  {"Diamoeba", "Diamibe", 0b111100000111101000},
  {"Morley", "Morley", 0b000110100101001000},
  {"2x2", "2x2", 0b000100110001001000},
  {"Coral", "Corail", 0b111110000000001000},
  {"Anneal", "Recuit", 0b111101000111010000},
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
  if (place < 0) return tr("Your own rule", "Votre règle");
  return tr(NAMED_RULES[place].name, NAMED_RULES[place].frenchName);
}

constexpr char TEXT[] = "";

// What goes before the rule's name on a line, if there is room.
static const char* ruleLabel(int32_t rule) {
  return gbts::stringLength(ruleName(rule)) > 11 ? TEXT : tr("Rule: ", "Règle : ");
}

static const char* edgesName(int32_t edges) {
  if (edges == uint8_t(Edges::Torus)) return tr("Torus", "Tore");
  return edges == uint8_t(Edges::Walls) ? tr("Walls", "Murs") : tr("Absorbing", "Absorbants");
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

// === engine/rows.ts =============================================================================

// Goes through the cells of a board's word without testing its 32 bits.
//
// The processor cannot find a word's lowest bit. Multiplying the mask that ends at that bit by a de
// Bruijn sequence leaves a different number in the top five bits for each of the 32 places, and a
// table turns that number into the row. The same mask then clears the bit.

constexpr int32_t DE_BRUIJN = 0x07c4acdd;

// For a column's even rows, and for its odd ones. In flash they would evict the loops' code.
static uint8_t ROWS[2][32];

__attribute__((always_inline))
static inline int32_t upToFirst(int32_t cells) {
  return cells ^ (cells - 1u);
}

__attribute__((always_inline))
static inline uint32_t placeOfFirst(int32_t cells) {
  return (uint32_t(upToFirst(cells)) * DE_BRUIJN) >> 27;
}

// The row of a word's first cell. `rows` is the entry of `ROWS` for the word's half of the column.
__attribute__((always_inline))
static inline int32_t firstRow(int32_t cells, const uint8_t* rows) {
  return rows[placeOfFirst(cells)];
}

__attribute__((always_inline))
static inline int32_t withoutFirst(int32_t cells) {
  return cells & ~upToFirst(cells);
}

static void startRowsModule() {
  for (int32_t y = 0; y < HEIGHT; y++) ROWS[y & 1][placeOfFirst(1u << (y >> 1))] = y;
}

// === memory.ts ==================================================================================

// The game's RAM, apart from `grid`. Too little is left for each job to have its own, so those that
// never run together share it:
//
//   words         narrow world              wide world            during a census
//   0 to 159      the cells                 the cells
//   160 to 319    what the ages know        the cells
//   320 to 479    a random start            the cells
//   480 to 639    the spare board           the cells
//   640 to 799    the player's own start    the same, if narrow
//   800 to 959    journal, or checkpoint    journal, or samples   patches
//   960 to 1063   samples                   hidden ages           patches, and the tally
//
// The wide world keeps its start and its spare board in `grid`: see world/stores.ts.

constexpr int32_t KNOWN_AT = BOARD_WORDS;
constexpr int32_t OWN_AT = WIDE_WORDS;
constexpr int32_t JOURNAL_AT = OWN_AT + BOARD_WORDS;
constexpr int32_t SCRATCH_AT = JOURNAL_AT + BOARD_WORDS;
constexpr int32_t SCRATCH_WORDS = 104;

static int32_t memory[1064];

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
  return settings.coloring == uint8_t(Coloring::Plain) ? PLAIN_COLORS : AGE_COLORS;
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

// === world/world.ts =============================================================================

// Where a run's start can be had again. Only the first two take memory.
enum class Origin : uint8_t {
  // The player drew, stamped, loaded or dropped it.
  Own = 0,
  // Any other board that must be stored: see stores.ts.
  Kept = 1,
  // A random fill of the wide world.
  Fill = 2,
  Pattern = 3,
  Soup = 4,
  Empty = 5,
  // There is no such run.
  None = 6,
};

struct Run {
  const Size* size;
  int32_t rule;
  // Counted from the run's start.
  int32_t generation;
  // The seed of a fill or a soup, or a pattern's place in the library.
  int32_t seed;
  // An `Edges` and an `Origin`, in a byte each.
  uint8_t edges;
  uint8_t origin;
  // Whether it comes from a refill, and so is of no value to the player.
  bool random;
  bool paused;
};

static Run world = {
  &NARROW, CONWAY, 0, 0, uint8_t(Edges::Torus), uint8_t(Origin::None), false, false,
};

__attribute__((always_inline))
static inline bool isWide() {
  return world.size->words == WIDE_WORDS;
}

static bool wraps() {
  return world.edges == uint8_t(Edges::Torus);
}

static int32_t population() {
  return countCells(memory, world.size);
}

static void clearCells() {
  gbts::fill(memory, 0, 0, world.size->words);
}

// === world/wide-ages.ts =========================================================================

// The wide world's ages. They are the screen's pixels, four bits each, and exist nowhere else. So
// before anything is drawn over them, those of the live cells are packed away in the order of the
// board. That has room for ash, but not for a boiling soup, whose cells come back as newborn.

// `gb.display.buffer` has four pixels an element.
constexpr int32_t ROW_LENGTH = WIDE_WIDTH >> 2;
constexpr int32_t LOWER_HALF = (WIDE_HEIGHT >> 1) * ROW_LENGTH;
constexpr int32_t EACH_PIXEL = 0x11111111;
constexpr int32_t PLAIN_INDEX = 2;
constexpr int32_t SAMPLE_STRIDE = 13;
constexpr int32_t MOST_HIDDEN = 8 * SCRATCH_WORDS;

// What the pixels need, to follow the cells.
enum class Due : uint8_t {
  Nothing = 0,
  Edit = 1,
  Generation = 2,
};

static uint8_t due = uint8_t(Due::Edit);
// The rows from `clearTop` up to `clearBottom` hold ages, and the others something else.
static uint8_t clearTop = WIDE_HEIGHT;
static uint8_t clearBottom = WIDE_HEIGHT;
static bool areHidden = false;

static void loseHiddenAges() {
  areHidden = false;
}

// Call it when the cells have changed.
static void followWide(bool byGeneration) {
  areHidden = false;
  if (byGeneration) {
    due = uint8_t(Due::Generation);
  } else if (due == uint8_t(Due::Nothing)) {
    due = uint8_t(Due::Edit);
  }
}

static void recolorWide() {
  if (due == uint8_t(Due::Nothing)) due = uint8_t(Due::Edit);
}

static void resetWideAges() {
  areHidden = false;
  due = uint8_t(Due::Edit);
  clearTop = WIDE_HEIGHT;
  clearBottom = WIDE_HEIGHT;
}

enum class Painting : uint8_t {
  Older = 0,
  OlderInCycles = 1,
  Edited = 2,
  Plain = 3,
};

// Eight pixels' next ages. `alive` has a 1 in the lowest bit of each whose cell lives.
__attribute__((always_inline))
static inline int32_t nextAges(int32_t pixels, int32_t alive, Painting painting) {
  if (painting == Painting::Plain) return alive * PLAIN_INDEX;
  const int32_t ages = pixels & ((uint32_t(alive) << 4) - alive);
  if (painting == Painting::Edited) {
    const int32_t pairs = ages | (ages >> 1);
    return ages | (alive & ~(pairs | (pairs >> 2)));
  }
  const int32_t pairs = ages & (ages >> 1);
  const int32_t oldest = pairs & (pairs >> 2);
  if (painting == Painting::Older) return uint32_t(ages) + (alive & ~oldest);
  return uint32_t(ages) + alive - (oldest & alive) * 15u;
}

// Interleaves the runs of `width` bits that `mask` picks from two words.
__attribute__((always_inline))
static inline int32_t weave(int32_t low, int32_t high, int32_t mask, int32_t width) {
  return (low & mask) | (uint32_t(high & mask) << width);
}

// Rearranges a lane of four columns, whose first word is `i`. In each half of each result, a nibble
// is four rows of a column, and the columns are in the screen's order, which swaps each pair.
__attribute__((noinline, optimize("O2")))
static void wide_ages_gather(int32_t i, int32_t* groups) {
  const int32_t* const words = memory + i;
  const int32_t leftEven = weave(words[4], words[0], 0x0f0f0f0f, 4);
  const int32_t rightEven = weave(words[12], words[8], 0x0f0f0f0f, 4);
  const int32_t leftOdd = weave(words[4] >> 4, words[0] >> 4, 0x0f0f0f0f, 4);
  const int32_t rightOdd = weave(words[12] >> 4, words[8] >> 4, 0x0f0f0f0f, 4);
  groups[0] = weave(leftEven, rightEven, 0x00ff00ff, 8);
  groups[1] = weave(leftOdd, rightOdd, 0x00ff00ff, 8);
  groups[2] = weave(leftEven >> 8, rightEven >> 8, 0x00ff00ff, 8);
  groups[3] = weave(leftOdd >> 8, rightOdd >> 8, 0x00ff00ff, 8);
}

// A word's arithmetic serves four pixels in the upper half of the screen and four below.
__attribute__((always_inline))
static inline void paintEight(
  uint16_t* upper, uint16_t* lower, int32_t at, int32_t bits, Painting painting
) {
  const int32_t ages = nextAges(
    upper[at] | (uint32_t(lower[at]) << 16), bits & EACH_PIXEL, painting
  );
  upper[at] = ages;
  lower[at] = ages >> 16;
}

__attribute__((always_inline))
static inline void paint(Painting painting) {
  uint16_t* const upper = gb.display._buffer;
  uint16_t* const lower = upper + LOWER_HALF;
  // Four rows. As a constant it would be too large for an instruction, and be built at every use.
  const int32_t stride = world.size->width;
  int32_t groups[4] = {};
  for (int32_t i = 0; i < WIDE_WORDS >> 2; i++) {
    const int32_t lane = i & 3;
    wide_ages_gather(4 * (i - lane) + lane, groups);
    int32_t at = lane * ROW_LENGTH + (i >> 2);
    for (const int32_t bits : groups) {
      paintEight(upper, lower, at, bits, painting);
      paintEight(upper, lower, at += stride, bits >> 1, painting);
      paintEight(upper, lower, at += stride, bits >> 2, painting);
      paintEight(upper, lower, at += stride, bits >> 3, painting);
      at += stride;
    }
  }
}

__attribute__((noinline, optimize("O2")))
static void paintOlder() {
  paint(Painting::Older);
}

__attribute__((noinline, optimize("O2")))
static void paintOlderInCycles() {
  paint(Painting::OlderInCycles);
}

__attribute__((noinline, optimize("O2")))
static void paintEdited() {
  paint(Painting::Edited);
}

__attribute__((noinline, optimize("O2")))
static void paintPlain() {
  paint(Painting::Plain);
}

// The bits of a lane's word that hold the rows above `y`.
static int32_t wide_ages_rowsAbove(int32_t y, int32_t lane) {
  return y + 3 - lane >= WIDE_HEIGHT
    ? -1
    : int32_t(~(uint32_t(-1) << (((y + 3 - lane) >> 2) & 31)));
}

// Moves the covered cells' ages to or from the screen. Returns false if there are too many.
__attribute__((noinline, optimize("O2")))
static bool moveHidden(bool toScreen) {
  uint8_t* const screen = gbts::bytesOf(gb.display);
  int32_t count = 0;
  for (int32_t lane = 0; lane < 4; lane++) {
    const int32_t covered =
      wide_ages_rowsAbove(clearTop, lane) | ~wide_ages_rowsAbove(clearBottom, lane);
    for (int32_t x = 0; x < WIDE_WIDTH; x++) {
      for (int32_t rest = memory[4 * x + lane] & covered; rest != 0; rest = withoutFirst(rest)) {
        if (count == MOST_HIDDEN) return false;
        const int32_t pixel = (2 * firstRow(rest, ROWS[0]) + lane) * (WIDE_WIDTH >> 1) + (x >> 1);
        const int32_t half = 4 - 4 * (x & 1);
        const int32_t word_ = SCRATCH_AT + (count >> 3);
        const int32_t nibble = 4 * (count++ & 7);
        if (toScreen) {
          screen[pixel] |= ((memory[word_] >> (nibble & 31)) & 15) << half;
        } else {
          memory[word_] |= uint32_t((screen[pixel] >> half) & 15) << (nibble & 31);
        }
      }
    }
  }
  return true;
}

// By a sample. A dense run's cells are mostly young, so hiding them each frame is not worth its time.
static bool isSparse() {
  int32_t count = 0;
  for (int32_t i = 0; i < WIDE_WORDS; i += SAMPLE_STRIDE) count += countBits(memory[i]);
  return count * SAMPLE_STRIDE < 2 * MOST_HIDDEN;
}

static bool wide_ages_isCovered() {
  return clearTop > 0 || clearBottom < WIDE_HEIGHT;
}

// Call it before drawing on the rows above `top` and from `bottom` down.
static void coverAges(int32_t top, int32_t bottom) {
  if (top == 0 && bottom == WIDE_HEIGHT) return;
  const bool areCurrent = due == uint8_t(Due::Nothing) && !wide_ages_isCovered();
  clearTop = gbts::maximum(clearTop, top);
  clearBottom = gbts::minimum(clearBottom, bottom);
  gbts::fill(memory, 0, SCRATCH_AT, SCRATCH_AT + SCRATCH_WORDS);
  areHidden = areCurrent && (world.paused || isSparse()) && moveHidden(false);
}

// Takes away what was drawn over the ages. Call it before the cells change, to get those back.
static void uncoverAges() {
  if (!wide_ages_isCovered()) return;
  uint16_t* const screen = gb.display._buffer;
  gbts::fill(screen, 0, 0, clearTop * ROW_LENGTH);
  gbts::fill(screen, 0, clearBottom * ROW_LENGTH, WIDE_HEIGHT * ROW_LENGTH);
  if (areHidden) {
    moveHidden(true);
  } else {
    recolorWide();
  }
  areHidden = false;
  clearTop = 0;
  clearBottom = WIDE_HEIGHT;
}

// Brings the whole screen up to date.
static void paintWide() {
  uncoverAges();
  if (due == uint8_t(Due::Nothing)) return;
  if (settings.coloring == uint8_t(Coloring::Plain)) {
    paintPlain();
  } else if (due == uint8_t(Due::Edit)) {
    paintEdited();
  } else if (settings.coloring == uint8_t(Coloring::Cycle)) {
    paintOlderInCycles();
  } else {
    paintOlder();
  }
  due = uint8_t(Due::Nothing);
}

// === world/ages.ts ==============================================================================

// The cells' ages and their pixels. The engine knows only alive and dead; this file follows it by
// visiting just the cells that live or have died, about one in six. In the wide world it passes
// everything on to wide-ages.ts.

constexpr int32_t MAX_AGE = 15;

// 0 for a dead cell, else its age: 1 at birth, and one more for each generation survived. The wide
// world keeps boards here instead.
static uint8_t grid[80][64];

// The cells that `grid` holds as alive.
__attribute__((always_inline))
static inline gbts::Span<int32_t> known() {
  return gbts::spanOf(memory + KNOWN_AT, KNOWN_AT + BOARD_WORDS - KNOWN_AT);
}

// What a cell of each age becomes if it lives: its next age in the low byte, and that age's colour
// in the high half. So one read, and no test, serves a birth and every way of colouring.
static int32_t successors[16];
constexpr int32_t COLOR_SHIFT = 16;

// Call it before the first generation, and whenever `settings.coloring` changes.
static void adoptColoring() {
  const int32_t afterOldest = settings.coloring == uint8_t(Coloring::Cycle) ? 1 : MAX_AGE;
  for (int32_t age = 0; age <= MAX_AGE; age++) {
    const int32_t next = age < MAX_AGE ? age + 1 : afterOldest;
    successors[age] = next | (uint32_t(uint16_t(cellColors()[next])) << COLOR_SHIFT);
  }
  recolorWide();
}

// Brings half a column up to date. `pixels` is the screen from the column's top on, which spares the
// loops a register.
__attribute__((always_inline))
static inline void followWord(
  int32_t x, int32_t half, uint16_t* pixels, int32_t width, bool paint
) {
  uint8_t* const ages = grid[x];
  const uint8_t* const rows = ROWS[half];
  const int32_t i = 2 * x + half;
  const int32_t is = memory[i];
  const int32_t was = known()[i];
  known()[i] = is;
  for (int32_t died = was & ~is; died != 0; died = withoutFirst(died)) {
    const int32_t y = firstRow(died, rows);
    ages[y] = 0;
    if (paint) pixels[y * width] = uint16_t(BLACK);
  }
  for (int32_t live = is; live != 0; live = withoutFirst(live)) {
    const int32_t y = firstRow(live, rows);
    const int32_t successor = successors[ages[y]];
    ages[y] = successor;
    if (paint) pixels[y * width] = successor >> COLOR_SHIFT;
  }
}

__attribute__((always_inline))
static inline void ages_follow(bool paint) {
  uint16_t* const screen = gb.display._buffer;
  // GCC multiplies by a constant with three instructions, and by a variable with one.
  const int32_t width = world.size->width;
  for (int32_t x = 0; x < WIDTH; x++) {
    uint16_t* const pixels = screen + x;
    followWord(x, 0, pixels, width, paint);
    followWord(x, 1, pixels, width, paint);
  }
}

__attribute__((noinline, optimize("O2")))
static void ageAndPaint() {
  ages_follow(true);
}

__attribute__((noinline, optimize("O2")))
static void ageUnseen() {
  ages_follow(false);
}

// Brings the ages to the cells' generation, and may paint the pixels that can have changed.
static void age(bool paint) {
  if (isWide()) {
    followWide(true);
  } else if (paint) {
    ageAndPaint();
  } else {
    ageUnseen();
  }
}

// Gives one age to some cells of word `i`.
static void setAges(int32_t bits, int32_t i, int32_t age) {
  uint8_t* const ages = grid[i >> 1];
  for (int32_t rest = bits; rest != 0; rest = withoutFirst(rest)) {
    ages[firstRow(rest, ROWS[i & 1])] = age;
  }
}

// Follows a board that was filled together with `grid`.
static void adoptGrid() {
  const gbts::Span<int32_t> knownResult = known();
  gbts::copy(knownResult.data, memory, BOARD_WORDS);
}

// Follows an edit: new cells get the age of 1, and the others keep theirs.
static void adoptEdit() {
  if (isWide()) {
    followWide(false);
    return;
  }
  for (int32_t i = 0; i < BOARD_WORDS; i++) {
    setAges(known()[i] & ~memory[i], i, 0);
    setAges(memory[i] & ~known()[i], i, 1);
  }
  adoptGrid();
}

// Gives every live cell the age of 1.
static void resetAges() {
  resetWideAges();
  if (isWide()) return;
  for (uint8_t* const ages : grid) gbts::fill(ages, 0, 0, HEIGHT);
  const gbts::Span<int32_t> array = known();
  gbts::fill(array.data, 0, 0, array.length);
  adoptEdit();
}

// Away from the screen, the wide world's cells are all newborn.
static int32_t ageOf(uint32_t x, uint32_t y) {
  if (!isWide()) return grid[x][y];
  return isAlive(memory, x, y, world.size) ? 1 : 0;
}

static void setAge(uint32_t x, uint32_t y, int32_t age) {
  if (isWide()) {
    followWide(false);
    return;
  }
  grid[x][y] = age;
  setCell(known().data, x, y, age != 0, &NARROW);
}

// === world/journal.ts ===========================================================================

// The latest edits, for undo. It borrows a checkpoint's memory, so it lasts until the run's first step.

// An entry is a cell's x, y and age before, a byte each, with a flag; or else `WHOLE_BOARD`.
constexpr int32_t STARTS_STROKE = 1 << 24;
constexpr int32_t WHOLE_BOARD = -1;

static uint8_t length = 0;
// Whether it holds every edit since the board was replaced.
static bool journal_complete = true;

static void forgetJournal() {
  if (length > 0) journal_complete = false;
  length = 0;
}

static void beginJournal() {
  length = 0;
  journal_complete = true;
}

static bool hasEntries() {
  return length > 0;
}

static bool isJournalComplete() {
  return journal_complete;
}

static void dropOldest(int32_t count) {
  for (int32_t i = JOURNAL_AT + count; i < JOURNAL_AT + length; i++) memory[i - count] = memory[i];
  length -= count;
  journal_complete = false;
}

static void journal_note(int32_t entry) {
  if (entry == WHOLE_BOARD) {
    // There is one spare board, so undo cannot go back past the edit that took it last.
    for (int32_t i = length - 1; i >= 0; i--) {
      if (memory[JOURNAL_AT + i] != WHOLE_BOARD) continue;
      dropOldest(i + 1);
      break;
    }
  }
  if (length == BOARD_WORDS) dropOldest(1);
  memory[JOURNAL_AT + length++] = entry;
}

static int32_t takeLatest() {
  return memory[JOURNAL_AT + --length];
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
  // Whether another run has had the hashes meanwhile, so that the first repeat may be missed.
  bool interrupted;
};

// That of the run on the grid.
static Cycle period_cycle = {0, -1, UNKNOWN, false};

__attribute__((always_inline))
static inline int32_t mix(int32_t hash, int32_t word_) {
  const int32_t product = (hash ^ word_) * 0x2c1b3c6du;
  return (uint32_t(product) >> 15) | (uint32_t(product) << 17);
}

static int32_t mixIn(int32_t hash, int32_t word_) {
  return mix(hash, word_);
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

static void forgetPeriod(Cycle* watched) {
  watched->observed = -1;
  watched->period = 0;
  watched->settledAt = UNKNOWN;
  watched->interrupted = false;
}

// Call it after observing other runs, to go on with the one on the grid.
static void resumeObserving() {
  gbts::fill(hashes, 0);
  period_cycle.interrupted = period_cycle.observed >= 0;
}

// One less than the generations for which an anchor stays.
__attribute__((always_inline))
static inline int32_t spanMask(int32_t level) {
  return (1u << ((FIRST_ANCHOR_BITS + 2u * level) & 31)) - 1;
}

__attribute__((always_inline))
static inline int32_t placeOf(int32_t hash) {
  for (int32_t i = 0; i < gbts::lengthOf(hashes); i += 4) {
    const int32_t* const next = hashes + i;
    if (next[0] == hash || next[1] == hash || next[2] == hash || next[3] == hash) {
      int32_t position = -1;
      for (int32_t i2 = 0; i2 < gbts::lengthOf(hashes); i2++) {
        if (hashes[i2] == hash) {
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
static void observe(const int32_t* board, const Size* size, int32_t generation, Cycle* watched) {
  if (watched->period != 0 || generation <= watched->observed) return;
  watched->observed = generation;
  if (generation == 0) gbts::fill(hashes, 0);
  const int32_t hash = hashOf(board, size);
  const int32_t place = placeOf(hash);
  if (hash == 0) {
    watched->period = 1;
    watched->settledAt = generation;
  } else if (place >= RECENT) {
    watched->period = ((generation - 1u) & spanMask(place - RECENT)) + 1;
  } else if (place >= 0) {
    watched->period = ((generation - 1u - place) & (RECENT - 1)) + 1;
    if (!watched->interrupted) watched->settledAt = generation - watched->period;
  }
  if (watched->period == generation && generation > 0 && hash != 0) watched->settledAt = 0;
  hashes[generation & (RECENT - 1)] = hash;
  for (int32_t level = 0; level < ANCHOR_COUNT && (generation & spanMask(level)) == 0; level++) {
    hashes[RECENT + level] = hash;
  }
}

// The run's period, if it has been found by that generation, or else 0.
static int32_t periodAt(int32_t generation) {
  return generation >= period_cycle.observed ? period_cycle.period : 0;
}

// === census/settling.ts =========================================================================

// Finds the generation at which a run with a long period settled. There is no room for two boards
// a period apart, so one board replays the run, and its hashes at evenly spaced generations are
// compared with those a period later. Each replay narrows the answer down to one of those spaces.

constexpr int32_t SAMPLE_COUNT = SCRATCH_WORDS;

struct Settling {
  // The generation of the board that replays, or `UNKNOWN` if it must go back to the start.
  int32_t generation;
  // The latest generation that is known to lie before the cycle, and the first known in it.
  int32_t before;
  int32_t within;
};

static Settling settling = {UNKNOWN, -1, 0};

// Whether the period is known, but not yet where it began.
static bool isSettlingSought() {
  return period_cycle.period != 0 && period_cycle.settledAt == UNKNOWN;
}

static void forgetSettling() {
  settling.generation = UNKNOWN;
  settling.before = -1;
  settling.within = 0;
}

// The sample that is taken at a generation, or -1.
static int32_t sampleAt(int32_t generation, int32_t spacing) {
  const int32_t distance = generation - settling.before;
  if (distance <= 0 ||
      generation >= settling.within ||
      gbts::remainder<int32_t>(distance, spacing) != 0) {
    return -1;
  }
  return distance / spacing - 1;
}

// Call it with the run's start, and then after each step, for as long as it returns true.
static bool examine(const int32_t* board, const Size* size, int32_t* samples) {
  if (settling.within == 0) settling.within = period_cycle.observed - period_cycle.period;
  const int32_t generation = ++settling.generation;
  const int32_t spacing = gbts::divideSigned<SAMPLE_COUNT>(settling.within - settling.before) + 1;
  const int32_t taken = sampleAt(generation, spacing);
  if (taken >= 0) samples[taken] = hashOf(board, size);
  const int32_t earlier = generation - period_cycle.period;
  const int32_t due = sampleAt(earlier, spacing);
  if (due < 0) return true;
  if (samples[due] == hashOf(board, size)) {
    settling.within = earlier;
    settling.before = earlier - spacing;
  } else if (earlier + spacing >= settling.within) {
    settling.before = earlier;
  } else {
    return true;
  }
  if (settling.within - settling.before == 1) period_cycle.settledAt = settling.within;
  settling.generation = UNKNOWN;
  return false;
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
static int32_t stripAt(const int32_t* board, const Size* size, bool wraps, int64_t x, int64_t top) {
  if (!wraps && (x < 0 || x >= size->width || top <= -32 || top >= size->height)) return 0;
  const int32_t laneBits = size->laneBits;
  const int32_t lanes = 1 << laneBits;
  const int32_t column = uint32_t(wrapped(x, size->width)) << laneBits;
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
    ? int32_t(strip & ~(uint32_t(-1) << ((size->height - uint32_t(top)) & 31)))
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

// === census/ship.ts =============================================================================

// Notices that all the cells are one spaceship. Now and then, if they lie close together, their
// shape is noted, and later generations are watched for the same shape in another place.

// A ship's sparks may trail it by this many empty lines.
constexpr int32_t LARGEST_GAP = 6;
constexpr int32_t SCATTERED = -1;

// The longest period that is found. Early in a run, shapes are noted four times as often.
constexpr int32_t WATCH = 128;

struct Ship {
  // 0 unless there is a ship.
  uint8_t period;
  // Its move in a period.
  int8_t dx;
  int8_t dy;
  // The generation that showed it.
  int32_t foundAt;
};

static Ship ship = {0, 0, 0, 0};

struct Shape {
  int32_t generation;
  int32_t hash;
  // 0 for cells that are not close together.
  uint16_t population;
  uint8_t left;
  uint8_t top;
};

static Shape noted = {0, 0, 0, 0, 0};

static void forgetShip() {
  ship.period = 0;
  noted.population = 0;
}

// `lines` has a bit for each column or row that holds a cell. Returns the first of them after the
// only wide gap, which may run round the torus.
static int64_t firstLine(const int32_t* lines, int32_t length) {
  int64_t first = SCATTERED;
  int32_t gap = 0;
  for (int32_t place = -LARGEST_GAP - 1; place < length; place++) {
    const int64_t line = wrapped(place, length);
    if (((lines[int32_t(line) >> 5] >> (uint32_t(line) & 31)) & 1) == 0) {
      gap++;
      continue;
    }
    if (gap > LARGEST_GAP) {
      if (first != SCATTERED) return SCATTERED;
      first = line;
    }
    gap = 0;
  }
  return first;
}

// A gap that is wide enough takes in two columns of these, so a soup is ruled out at a glance.
static bool mayHaveGap(const int32_t* board, const Size* size) {
  const int32_t stride = (LARGEST_GAP >> 1) << size->laneBits;
  int32_t before = 0;
  for (int32_t i = 0; i < size->words; i += stride) {
    const int32_t here = board[i] | board[i + 1];
    if ((before | here) == 0 && i > 0) return true;
    before = here;
  }
  return before == 0 && (board[0] | board[1]) == 0;
}

// Notes the shape of the cells, and where they are.
__attribute__((noinline))
static void ship_note(const int32_t* board, const Size* size, int32_t generation) {
  noted.generation = generation;
  noted.population = 0;
  if (!mayHaveGap(board, size)) return;
  int32_t columns[5] = {};
  int32_t merged[4] = {};
  for (int32_t i = 0; i < size->words; i++) {
    if (board[i] == 0) continue;
    const int32_t x = i >> size->laneBits;
    columns[x >> 5] |= 1u << (x & 31);
    merged[i - (uint32_t(x) << size->laneBits)] |= board[i];
  }
  const int64_t left = firstLine(columns, size->width);
  if (left == SCATTERED) return;
  int32_t rows[4] = {};
  for (int32_t y = 0; y < size->height; y++) {
    if (isAlive(merged, 0, y, size)) rows[y >> 5] |= 1u << (y & 31);
  }
  const int64_t top = firstLine(rows, size->height);
  if (top == SCATTERED) return;
  int32_t hash = 1;
  for (int32_t k = 0; k < size->width; k++) {
    const int64_t x = wrapped(left + k, size->width);
    if (((columns[int32_t(x) >> 5] >> (uint32_t(x) & 31)) & 1) == 0) continue;
    for (int32_t y = 0; y < size->height; y += 32) {
      hash = mixIn(uint32_t(hash) + k, stripAt(board, size, true, x, top + y));
    }
  }
  noted.hash = hash;
  noted.population = countCells(board, size);
  noted.left = uint32_t(left);
  noted.top = uint32_t(top);
}

// The shorter way round.
static uint32_t moveOf(int32_t from, int32_t to, int32_t length) {
  return uint32_t(wrapped(to - from + (length >> 1), length)) - (length >> 1);
}

// Notes the shape afresh. Returns whether it is the one noted before, and has moved.
static bool hasMoved(const int32_t* board, const Size* size, int32_t generation) {
  const int32_t hash = noted.hash;
  const int32_t population = noted.population;
  const int32_t left = noted.left;
  const int32_t top = noted.top;
  const int32_t since = noted.generation;
  ship_note(board, size, generation);
  if (noted.population != population || noted.hash != hash) {
    noted.generation = since;
    noted.hash = hash;
    noted.population = population;
    noted.left = left;
    noted.top = top;
    return false;
  }
  ship.dx = moveOf(left, noted.left, size->width);
  ship.dy = moveOf(top, noted.top, size->height);
  return ship.dx != 0 || ship.dy != 0;
}

// Call it once for each generation of a run, from 0 on. Returns about the cycles that it took.
static int32_t watchForShip(const int32_t* board, const Size* size, int32_t generation) {
  const int32_t age = generation - noted.generation;
  const int32_t noting = 90 * size->words;
  if (ship.period != 0) {
    if (age < ship.period) return 0;
    // It may have met an edge.
    if (!hasMoved(board, size, generation)) forgetShip();
    return noting;
  }
  int32_t cost = 0;
  if (noted.population != 0) {
    cost = 22 * size->words;
    if (countCells(board, size) == noted.population) {
      cost += noting;
      if (hasMoved(board, size, generation)) {
        ship.period = age;
        ship.foundAt = generation;
        return cost;
      }
    }
  }
  if ((generation & ((generation < WATCH ? WATCH >> 2 : WATCH) - 1)) != 0) return cost;
  ship_note(board, size, generation);
  return cost + noting;
}

static bool isShipAt(int32_t generation) {
  return ship.period != 0 && generation >= ship.foundAt;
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
constexpr int32_t box_REACH = 3;

// It leaves a strip two rows on each side, in which cells could touch those inside.
constexpr int32_t LARGEST_BOX = 28;

static void placeBox(Box* box, uint32_t left, uint32_t top, uint32_t right, uint32_t bottom) {
  box->left = left;
  box->top = top;
  box->right = right;
  box->bottom = bottom;
}

// Fits a box, at most `LARGEST_BOX` high, round the live cells within `REACH` of it. Returns false,
// and leaves it alone, if there are none.
static bool refit(Box* box, const int32_t* board, const Size* size, bool wraps) {
  const int32_t upright = gbts::minimum(box_REACH, (31 - box->bottom + box->top) >> 1);
  const int32_t top = box->top - upright;
  const int32_t inReach = ~(uint32_t(-2) << ((uint32_t(box->bottom) + upright - top) & 31));
  const int32_t last = box->right + box_REACH;
  int32_t rows = 0;
  for (int32_t x = box->left - box_REACH; x <= last; x++) {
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
  return 500 + (box->right - box->left + 1 + 2 * box_REACH) * (80 + 100 * size->laneBits);
}

// === engine/absorb.ts ===========================================================================

// The absorbing edge. Walls act like the open plane until a cell would be born beyond them, which
// under Conway's rule takes three in a row on the border. At that moment the thing that they belong
// to is erased, if it is small. So a ship vanishes whole, and a block may rest against the edge.

// The cycles that a generation may spend here, for each 2 lanes of a column. A soup that boils all
// along the edge uses them up, and meets plain walls for the rest of that generation.
constexpr int32_t ABSORBING_BUDGET = 36000;

constexpr int32_t BORN_OF_ONE_OR_TWO = 0b110;

// Strips overlap, so that each cell is once between the two beside it.
constexpr int32_t STRIP_ADVANCE = 30;

static int32_t budget = 0;

// The bits of a lane's word that hold the rows above `y`.
static int32_t absorb_rowsAbove(int32_t y, int32_t lane, const Size* size) {
  const int32_t count = int32_t(uint32_t(y) - lane + (1 << size->laneBits) - 1) >> size->laneBits;
  return count < 32 ? int32_t(~(uint32_t(-1) << (count & 31))) : -1;
}

static void erase(const Box* box, int32_t* board, const Size* size) {
  for (int32_t lane = 0; lane < 1 << size->laneBits; lane++) {
    const int32_t kept =
      absorb_rowsAbove(box->top, lane, size) | ~absorb_rowsAbove(box->bottom + 1, lane, size);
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
      // It may have gone with the cell before it.
      const int32_t y = top + firstBit(rest);
      if (isAlive(board, x, y, size)) absorbAt(board, size, x, y);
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
  return whole - budget + 5000 * size->laneBits;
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
static inline int32_t adders_choose(int32_t which, int32_t ifClear, int32_t ifSet) {
  return ifClear ^ (which & (ifClear ^ ifSet));
}

// What becomes of cells whose 3x3 block, themselves included, holds `total` live cells.
__attribute__((always_inline))
static inline int32_t fate(int32_t rule, int32_t total, int32_t alive) {
  const int32_t born = total == 9 ? 0 : -((rule >> total) & 1);
  const int32_t survives = total == 0 ? 0 : -((rule >> (SURVIVAL_SHIFT + total - 1)) & 1);
  return adders_choose(alive, born, survives);
}

// The same for a total of `even + ones`.
__attribute__((always_inline))
static inline int32_t fateOfPair(int32_t rule, int32_t even, int32_t ones, int32_t alive) {
  return adders_choose(ones, fate(rule, even, alive), fate(rule, even + 1, alive));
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
  const int32_t toThree = adders_choose(
    bit1, fateOfPair(rule, 0, ones, alive), fateOfPair(rule, 2, ones, alive)
  );
  const int32_t toSeven = adders_choose(
    bit1, fateOfPair(rule, 4, ones, alive), fateOfPair(rule, 6, ones, alive)
  );
  const int32_t belowEight = adders_choose(fours ^ overflow, toThree, toSeven);
  return adders_choose(fours & overflow, belowEight, fateOfPair(rule, 8, ones, alive));
}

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
  const bool walls = edges > uint8_t(Edges::Torus);
  const int32_t absorbing = edges == uint8_t(Edges::Absorbing) ? absorb(board, rule, size) : 0;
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

// === library/patterns.generated.ts ==============================================================

// Generated from game/patterns/ at each build: edit the files there. Fingerprint bb8d7107fe9ecf7d.

enum class PatternKind : uint8_t {
  StillLife = 0,
  Oscillator = 1,
  Spaceship = 2,
  Gun = 3,
  Puffer = 4,
  Reflector = 5,
  Methuselah = 6,
  Replicator = 7,
  Other = 8,
};

struct LibraryPattern {
  PatternKind kind;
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
  Edges edges;
  uint8_t x;
  uint8_t y;
  Edges wideEdges;
  uint8_t wideX;
  uint8_t wideY;
};

// Sorted by kind.
static const LibraryPattern PATTERNS[103] = {
  {
    PatternKind::StillLife, "block", "bloc", TEXT, 0, 1, 0, 0, 0, 0, 0, 2, 2, 4, 0, 0b1000, 0b1100,
    false, Edges::Torus, 39, 31, Edges::Torus, 79, 63,
  },
  {
    PatternKind::StillLife, "tub", "baignoire", TEXT, 0, 1, 0, 0, 0, 0, 0, 3, 3, 4, 1, 0b1000,
    0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "boat", "bateau", TEXT, 0, 1, 0, 0, 0, 0, 0, 3, 3, 5, 3, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "aircraft carrier", "porte-avions", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 3, 6,
    5, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "barge", "péniche", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 4, 6, 7, 0b1000,
    0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "beehive", "ruche", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 3, 6, 9, 0b1000,
    0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "ship", "navire", TEXT, 0, 1, 0, 0, 0, 0, 0, 3, 3, 6, 11, 0b1000,
    0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "snake", "serpent", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 2, 6, 13, 0b1000,
    0b1100, false, Edges::Torus, 38, 31, Edges::Torus, 78, 63,
  },
  {
    PatternKind::StillLife, "eater", "mangeur", "Bill Gosper", 1971, 1, 0, 0, 0, 0, 0, 4, 4, 7, 14,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "loaf", "pain", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 4, 7, 16, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "long boat", "long bateau", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 4, 7, 18,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "mango", "mangue", TEXT, 0, 1, 0, 0, 0, 0, 0, 5, 4, 8, 20, 0b1000,
    0b1100, false, Edges::Torus, 37, 30, Edges::Torus, 77, 62,
  },
  {
    PatternKind::StillLife, "pond", "mare", TEXT, 0, 1, 0, 0, 0, 0, 0, 4, 4, 8, 23, 0b1000, 0b1100,
    false, Edges::Torus, 38, 30, Edges::Torus, 78, 62,
  },
  {
    PatternKind::StillLife, "ship-tie", "navires noués", TEXT, 0, 1, 0, 0, 0, 0, 0, 6, 6, 12, 25,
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
    PatternKind::Oscillator, "bipole", "bipôle", TEXT, 0, 2, 0, 0, 0, 0, 0, 5, 5, 8, 43, 0b1000,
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
    PatternKind::Oscillator, "pulsar", TEXT, "John Conway", 1970, 3, 0, 0, 0, 0, 0, 13, 13, 48, 59,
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
    PatternKind::Oscillator, "unix", TEXT, "Dave Buckingham", 1976, 6, 0, 0, 0, 0, 0, 8, 8, 16, 101,
    0b1000, 0b1100, false, Edges::Torus, 36, 28, Edges::Torus, 76, 60,
  },
  {
    PatternKind::Oscillator, "burloaferimeter", TEXT, "Dave Buckingham", 1972, 7, 0, 0, 0, 0, 0, 10,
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
    PatternKind::Oscillator, "cribbage", TEXT, "Mitchell Riley", 2023, 19, 0, 0, 0, 0, 0, 32, 21,
    92, 199, 0b1000, 0b1100, false, Edges::Torus, 24, 21, Edges::Torus, 64, 53,
  },
  {
    PatternKind::Oscillator, "queen bee shuttle", "navette de la reine", "Bill Gosper", 1970, 30, 0,
    0, 0, 0, 0, 22, 9, 23, 283, 0b1000, 0b1100, false, Edges::Torus, 29, 27, Edges::Torus, 69, 59,
  },
  {
    PatternKind::Oscillator, "gourmet", TEXT, "Dave Buckingham", 1978, 32, 0, 0, 0, 0, 0, 20, 20,
    66, 308, 0b1000, 0b1100, false, Edges::Torus, 30, 22, Edges::Torus, 70, 54,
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
    PatternKind::Oscillator, "centinal", TEXT, "Bill Gosper", 0, 100, 0, 0, 0, 0, 0, 52, 17, 70,
    945, 0b1000, 0b1100, false, Edges::Torus, 14, 23, Edges::Torus, 54, 55,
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
    PatternKind::Spaceship, "loafer", TEXT, "Josh Ball", 2013, 7, -1, 0, 0, 0, 0, 9, 9, 20, 1070,
    0b1000, 0b1100, false, Edges::Torus, 35, 27, Edges::Torus, 75, 59,
  },
  {
    PatternKind::Spaceship, "25P3H1V0.1", TEXT, "Dean Hickerson", 1989, 3, 0, -1, 0, 0, 0, 16, 5,
    25, 1081, 0b1000, 0b1100, false, Edges::Torus, 32, 29, Edges::Torus, 72, 61,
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
    PatternKind::Spaceship, "30P5H2V0", TEXT, "Paul Tooke", 2000, 5, 0, -2, 0, 0, 0, 13, 11, 30,
    1123, 0b1000, 0b1100, false, Edges::Torus, 33, 26, Edges::Torus, 73, 58,
  },
  {
    PatternKind::Spaceship, "copperhead", TEXT, "zdr", 2016, 10, 0, -1, 0, 0, 0, 6, 12, 30, 1141,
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
    PatternKind::Spaceship, "weekender", TEXT, "David Eppstein", 2000, 7, 0, -2, 0, 0, 0, 16, 11,
    36, 1189, 0b1000, 0b1100, false, Edges::Torus, 32, 26, Edges::Torus, 72, 58,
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
    PatternKind::Spaceship, "dragon", TEXT, "Paul Tooke", 2000, 6, -1, 0, 0, 0, 0, 29, 18, 102,
    1650, 0b1000, 0b1100, false, Edges::Torus, 25, 23, Edges::Torus, 65, 55,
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
    PatternKind::Spaceship, "Sir Robin", TEXT, "Goucher and Rokicki", 2018, 6, -1, -2, 0, 0, 0, 31,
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
    PatternKind::Gun, "p44 MWSS gun", "canon à vaisseaux", "Dieter Leithner", 1997, 44, 0, 0, 0, 0,
    0, 50, 40, 155, 4700, 0b1000, 0b1100, false, Edges::Absorbing, 15, 12, Edges::Absorbing, 55, 44,
  },
  {
    PatternKind::Gun, "bi-gun", "canon double", "Bill Gosper", 0, 46, 0, 0, 0, 0, 0, 50, 15, 44,
    4950, 0b1000, 0b1100, false, Edges::Absorbing, 15, 24, Edges::Absorbing, 55, 56,
  },
  {
    PatternKind::Gun, "new gun", "nouveau canon", "Bill Gosper", 1971, 46, 0, 0, 0, 0, 0, 34, 34,
    56, 5044, 0b1000, 0b1100, false, Edges::Absorbing, 23, 15, Edges::Absorbing, 63, 47,
  },
  {
    PatternKind::Gun, "vacuum", "aspirateur", "Dieter Leithner", 1997, 46, 0, 0, 0, 0, 0, 49, 43,
    126, 5189, 0b1000, 0b1100, false, Edges::Absorbing, 15, 10, Edges::Absorbing, 55, 42,
  },
  {
    PatternKind::Gun, "p50 glider gun", "canon p50", "Dean Hickerson", 0, 50, 0, 0, 0, 0, 0, 144,
    46, 524, 5453, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Absorbing, 8, 41,
  },
  {
    PatternKind::Gun, "AK-94", TEXT, "Mike Playle", 2013, 94, 0, 0, 0, 0, 0, 38, 25, 103, 6281,
    0b1000, 0b1100, false, Edges::Absorbing, 21, 19, Edges::Absorbing, 61, 51,
  },
  {
    PatternKind::Gun, "B-52 bomber", "bombardier B-52", "Noam Elkies", 1996, 104, 0, 0, 0, 0, 0, 39,
    21, 85, 6400, 0b1000, 0b1100, false, Edges::Absorbing, 20, 21, Edges::Absorbing, 60, 53,
  },
  {
    PatternKind::Gun, "Simkin glider gun", "canon de Simkin", "Michael Simkin", 2015, 120, 0, 0, 0,
    0, 0, 33, 21, 36, 6503, 0b1000, 0b1100, false, Edges::Absorbing, 23, 21, Edges::Absorbing, 63,
    53,
  },
  {
    PatternKind::Puffer, "blinker puffer", "pose-clignotants", "Robert Wainwright", 1984, 8, -4, 0,
    0, 0, 0, 9, 18, 37, 6590, 0b1000, 0b1100, false, Edges::Absorbing, 58, 23, Edges::Absorbing,
    125, 55,
  },
  {
    PatternKind::Puffer, "backrake", "râteau arrière", "Jason Summers", 0, 8, 0, -4, 0, 0, 0, 27,
    18, 88, 6611, 0b1000, 0b1100, false, Edges::Absorbing, 26, 38, Edges::Absorbing, 66, 91,
  },
  {
    PatternKind::Puffer, "pufferfish", "poisson-globe", "Richard Schank", 2014, 12, 0, -6, 0, 0, 0,
    15, 12, 44, 6672, 0b1000, 0b1100, false, Edges::Absorbing, 32, 43, Edges::Absorbing, 72, 96,
  },
  {
    PatternKind::Puffer, "space rake", "râteau spatial", TEXT, 0, 20, 10, 0, 0, 0, 0, 22, 19, 65,
    6695, 0b1000, 0b1100, false, Edges::Absorbing, 10, 22, Edges::Absorbing, 23, 54,
  },
  {
    PatternKind::Puffer, "c/3 puffer", "puffeur c/3", "David Bell", 1996, 54, 0, -18, 0, 0, 0, 87,
    38, 413, 6748, 0b1000, 0b1100, true, Edges::Torus, 0, 0, Edges::Absorbing, 36, 75,
  },
  {
    PatternKind::Puffer, "frothing puffer", "puffeur écumant", "Paul Tooke", 2001, 78, 0, -39, 0, 0,
    0, 33, 23, 175, 7162, 0b1000, 0b1100, false, Edges::Absorbing, 23, 33, Edges::Absorbing, 63, 87,
  },
  {
    PatternKind::Puffer, "first puffer", "premier puffeur", "Bill Gosper", 1971, 128, 0, -64, 0, 0,
    0, 27, 7, 44, 7257, 0b1000, 0b1100, false, Edges::Absorbing, 26, 47, Edges::Absorbing, 66, 100,
  },
  {
    PatternKind::Puffer, "puffer train", "train à vapeur", "Bill Gosper", 0, 140, 0, -70, 0, 0, 0,
    18, 5, 22, 7281, 0b1000, 0b1100, false, Edges::Absorbing, 31, 48, Edges::Absorbing, 71, 102,
  },
  {
    PatternKind::Puffer, "block-laying engine", "poseur de blocs", "Charles Corderman", 1971, 288,
    -24, -24, 0, 0, 0, 29, 28, 43, 7293, 0b1000, 0b1100, false, Edges::Absorbing, 42, 30,
    Edges::Absorbing, 108, 83,
  },
  {
    PatternKind::Reflector, "Snark", TEXT, "Mike Playle", 2013, 1, 0, 0, 0, 0, 0, 17, 23, 57, 7395,
    0b1000, 0b1100, false, Edges::Absorbing, 31, 20, Edges::Absorbing, 71, 52,
  },
  {
    PatternKind::Reflector, "rectifier", "redresseur", "Adam Goucher", 2009, 1, 0, 0, 0, 0, 0, 41,
    33, 64, 7444, 0b1000, 0b1100, false, Edges::Absorbing, 19, 15, Edges::Absorbing, 59, 47,
  },
  {
    PatternKind::Reflector, "boojum reflector", "réflecteur boojum", "Dave Greene", 2001, 1, 0, 0,
    0, 0, 0, 44, 32, 65, 7614, 0b1000, 0b1100, false, Edges::Absorbing, 18, 16, Edges::Absorbing,
    58, 48,
  },
  {
    PatternKind::Reflector, "buckaroo", TEXT, "Dave Buckingham", 0, 30, 0, 0, 0, 0, 0, 24, 12, 28,
    7790, 0b1000, 0b1100, false, Edges::Absorbing, 28, 26, Edges::Absorbing, 68, 58,
  },
  {
    PatternKind::Reflector, "centinal reflector", "réflecteur centinal", "Bill Gosper", 0, 100, 0,
    0, 0, 0, 0, 52, 22, 111, 7826, 0b1000, 0b1100, false, Edges::Absorbing, 14, 21,
    Edges::Absorbing, 54, 53,
  },
  {
    PatternKind::Methuselah, "R-pentomino", "pentomino R", "John Conway", 0, 0, 0, 0, 1103, 927,
    1103, 3, 3, 5, 7969, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "century", "siècle", TEXT, 0, 0, 0, 0, 103, 103, 103, 4, 3, 6, 7971,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "thunderbird", "oiseau-tonnerre", TEXT, 0, 0, 0, 0, 243, 243, 243, 3,
    5, 6, 7973, 0b1000, 0b1100, false, Edges::Torus, 38, 29, Edges::Absorbing, 78, 61,
  },
  {
    PatternKind::Methuselah, "acorn", "gland", "Charles Corderman", 0, 0, 0, 0, 5206, 1199, 1954, 7,
    3, 7, 7975, 0b1000, 0b1100, false, Edges::Torus, 36, 30, Edges::Absorbing, 76, 62,
  },
  {
    PatternKind::Methuselah, "B-heptomino", "heptomino B", TEXT, 0, 0, 0, 0, 148, 1275, 329, 4, 3,
    7, 7978, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "diehard", TEXT, TEXT, 0, 0, 0, 0, 130, 130, 130, 8, 3, 7, 7980,
    0b1000, 0b1100, false, Edges::Torus, 36, 30, Edges::Absorbing, 76, 62,
  },
  {
    PatternKind::Methuselah, "Herschel", TEXT, TEXT, 0, 0, 0, 0, 128, 1313, 278, 3, 4, 7, 7983,
    0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "multum in parvo", TEXT, "Charles Corderman", 0, 0, 0, 0, 3933, 906,
    1320, 6, 4, 7, 7985, 0b1000, 0b1100, false, Edges::Torus, 37, 30, Edges::Absorbing, 77, 62,
  },
  {
    PatternKind::Methuselah, "pi-heptomino", "heptomino pi", TEXT, 0, 0, 0, 0, 173, 173, 173, 3, 3,
    7, 7988, 0b1000, 0b1100, false, Edges::Torus, 38, 30, Edges::Absorbing, 78, 62,
  },
  {
    PatternKind::Methuselah, "switch engine", "locotracteur", "Charles Corderman", 1971, 0, 0, 0,
    3911, 1186, 1596, 6, 4, 8, 7990, 0b1000, 0b1100, false, Edges::Torus, 37, 30, Edges::Absorbing,
    77, 62,
  },
  {
    PatternKind::Methuselah, "rabbits", "lapins", "Andrew Trevorrow", 1986, 0, 0, 0, 17331, 655,
    1749, 7, 3, 9, 7993, 0b1000, 0b1100, false, Edges::Torus, 36, 30, Edges::Absorbing, 76, 62,
  },
  {
    PatternKind::Methuselah, "Blom", TEXT, "Dean Hickerson", 2002, 0, 0, 0, 23314, 1106, 2185, 12,
    5, 13, 7996, 0b1000, 0b1100, false, Edges::Torus, 34, 29, Edges::Absorbing, 74, 61,
  },
  {
    PatternKind::Replicator, "HighLife replicator", "réplicateur", "Nathan Thompson", 1994, 12, 0,
    0, 0, 0, 0, 5, 5, 12, 8004, 0b1001000, 0b1100, false, Edges::Torus, 37, 29, Edges::Torus, 77, 61,
  },
  {
    PatternKind::Other, "Max", TEXT, "Tim Coe", 0, 0, 0, 0, 0, 0, 0, 27, 27, 187, 8008, 0b1000,
    0b1100, false, Edges::Torus, 26, 18, Edges::Torus, 66, 50,
  },
};

// A pattern's cell (x, y) is bit i & 7 of its byte i >> 3, where i = y * width + x.
static const uint8_t PATTERN_BITS[8100] = {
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
  0x00, 0xa0, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc3, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00,
  0x00, 0x00, 0x30, 0x92, 0x43, 0x00, 0x00, 0x00, 0x40, 0x56, 0xa1, 0x32, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x80, 0x00, 0x00, 0x00, 0x28, 0x60, 0xb0, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x06, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00,
  0xa0, 0x00, 0x00, 0x00, 0x00, 0x08, 0x80, 0x01, 0x00, 0xc0, 0x00, 0x70, 0x00, 0x00, 0x00, 0x00,
  0x03, 0x20, 0x02, 0x80, 0x01, 0x00, 0x00, 0x80, 0x0d, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa0, 0x00,
  0x00, 0x00, 0x00, 0x00, 0xc0, 0x06, 0x00, 0x36, 0x00, 0x00, 0x00, 0xd0, 0x00, 0x88, 0x00, 0x00,
  0x00, 0x2c, 0x03, 0xc0, 0x01, 0x80, 0x01, 0xb0, 0x02, 0x00, 0x02, 0x0e, 0x09, 0x00, 0x0c, 0x00,
  0x00, 0x10, 0x38, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x60, 0x00, 0x50, 0x00, 0x00, 0x00, 0x80, 0x01,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00,
  0x00, 0x01, 0x00, 0x18, 0x38, 0x00, 0x00, 0x0a, 0x18, 0x2c, 0x80, 0x00, 0x00, 0x00, 0x00, 0x02,
  0x02, 0x00, 0x00, 0x90, 0x55, 0xa8, 0x0c, 0x00, 0x00, 0xc0, 0x48, 0x0e, 0x01, 0x00, 0x00, 0x00,
  0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x33, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x0c, 0x00, 0x00, 0x00, 0x00,
  0x18, 0x30, 0x00, 0x33, 0x00, 0x00, 0x33, 0x00, 0x03, 0x06, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x30,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x33,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x06, 0x03, 0x00, 0x00, 0x18, 0x0c, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x03,
  0x00, 0x00, 0x40, 0x10, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x02, 0x00, 0x00, 0x48,
  0x09, 0x00, 0x00, 0xe0, 0x38, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x03, 0x00, 0x06, 0x00, 0x0c, 0x00,
  0x30, 0x00, 0x00, 0x00, 0x66, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x66, 0x00, 0xc0, 0x00, 0x00, 0x03, 0x06, 0x03, 0x00, 0x06, 0x18,
  0x00, 0x00, 0x08, 0x00, 0x00, 0x06, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x08, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x18, 0x00, 0x00, 0x30, 0x00, 0x28,
  0x00, 0x00, 0x00, 0x60, 0x00, 0xd0, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x80, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x02, 0x00,
  0x00, 0x60, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x18, 0x00, 0x34, 0x00, 0x88, 0x00, 0x30, 0x00,
  0x28, 0x00, 0x08, 0x02, 0x06, 0x00, 0x30, 0x00, 0x10, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x60, 0x04,
  0x00, 0x03, 0x00, 0x00, 0x00, 0x07, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x46, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x00, 0x03,
  0x00, 0x00, 0x00, 0x08, 0x02, 0x06, 0x00, 0x00, 0x00, 0x20, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x28, 0x60, 0x00, 0x00, 0x00, 0x00, 0x40, 0xc0, 0x00, 0x00, 0x00, 0x00, 0xe0, 0x00, 0x00,
  0x00, 0x80, 0x02, 0x00, 0x00, 0x00, 0x00, 0x80, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x07, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x0e, 0x00, 0x00, 0x00, 0x40, 0x01, 0x10, 0x00, 0x00, 0x00,
  0x18, 0x02, 0x28, 0x00, 0x00, 0x80, 0x21, 0x06, 0x30, 0x00, 0x00, 0x80, 0x02, 0x01, 0x00, 0x00,
  0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x03, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0xb4, 0x02, 0xb5, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xad, 0x40, 0x2d, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0xac, 0x00, 0xd4, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2b, 0x00, 0x35,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30,
  0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x20, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x18, 0x00,
  0x00, 0x18, 0x18, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x86, 0x01, 0x18,
  0x18, 0x00, 0x00, 0x18, 0x18, 0x80, 0x61, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x84,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x21, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x40, 0x84, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x21, 0x02, 0x00, 0x00, 0x00, 0x80,
  0x01, 0x00, 0x20, 0x84, 0x10, 0x38, 0x1c, 0x00, 0x00, 0x00, 0x00, 0x08, 0x21, 0x04, 0x00, 0x80,
  0x01, 0x40, 0x02, 0x00, 0x20, 0x32, 0x11, 0x20, 0x04, 0x00, 0x00, 0x00, 0x00, 0x88, 0x4c, 0x04,
  0x00, 0x40, 0x02, 0x20, 0x04, 0x00, 0x40, 0xb4, 0x08, 0x18, 0x18, 0x00, 0x00, 0x00, 0x00, 0x10,
  0x2d, 0x02, 0x00, 0x20, 0x04, 0x10, 0x08, 0x00, 0x00, 0x02, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x80, 0x40, 0x00, 0x00, 0x10, 0x08, 0x10, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x10, 0x08, 0x20, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x04, 0x40, 0x02, 0x00, 0x00, 0x00,
  0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x40, 0x02, 0x80, 0x21, 0x00,
  0x00, 0x20, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30, 0x20, 0x00, 0x00, 0x80, 0x01, 0x00,
  0x20, 0x40, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x40, 0x00, 0x00,
  0x00, 0x1b, 0x20, 0x40, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x20, 0x40,
  0x00, 0x00, 0xd8, 0x01, 0x00, 0x40, 0x00, 0x00, 0x10, 0x30, 0x0c, 0x08, 0x00, 0x2c, 0x34, 0x00,
  0x00, 0x40, 0x00, 0x08, 0x80, 0x26, 0x8e, 0x03, 0x00, 0x8e, 0x6f, 0x70, 0x0e, 0xf6, 0x01, 0x0c,
  0x30, 0x00, 0x8e, 0x03, 0x00, 0x06, 0x64, 0x1c, 0x00, 0x1c, 0x07, 0x00, 0x10, 0x30, 0x0c, 0x08,
  0x00, 0x2c, 0x34, 0x00, 0x00, 0x1c, 0x07, 0x08, 0x38, 0x1c, 0x20, 0x00, 0x00, 0x20, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x20, 0x00, 0x00, 0x00, 0x38, 0x26, 0x20, 0x40, 0x00, 0x20,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x40, 0x00, 0x00, 0x64, 0x01, 0x20, 0x40,
  0x00, 0x20, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30, 0x20, 0x40, 0x00, 0x00, 0x80, 0x1b,
  0x00, 0x40, 0x00, 0x00, 0x0c, 0x00, 0x00, 0x30, 0x0c, 0x00, 0x00, 0x30, 0x00, 0x40, 0x00, 0x00,
  0xd8, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x80, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0xb4, 0x08, 0x00, 0x38, 0x00,
  0x00, 0x00, 0x00, 0x10, 0x2d, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x32, 0x11, 0x00,
  0x46, 0x00, 0x00, 0x00, 0x00, 0x88, 0x4c, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x84,
  0x10, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x08, 0x21, 0x04, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x40, 0x84, 0x08, 0x06, 0x60, 0x00, 0x00, 0x00, 0x00, 0x10, 0x21, 0x02, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x84, 0x00, 0x04, 0x12, 0x00, 0x00, 0x00, 0x00, 0x00, 0x21, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x86, 0x81, 0x03, 0x1c, 0x00, 0x00, 0x18, 0x18, 0x80, 0x61, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x30, 0x00, 0x18, 0x18, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x04, 0x00, 0x00, 0x50, 0x00, 0x00,
  0x00, 0x20, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x0c, 0x30, 0x00, 0x40,
  0x00, 0x00, 0x00, 0x30, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xac, 0x00, 0xd4, 0x30,
  0x00, 0xc0, 0x00, 0x00, 0x00, 0x2b, 0x00, 0x35, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xb4, 0x02,
  0xb5, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xad, 0x40, 0x2d, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x03, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x80, 0x80, 0x01, 0x00, 0xe0, 0xe0,
  0x60, 0x00, 0x00, 0x40, 0x40, 0x00, 0x00, 0x00, 0x18, 0x18, 0x00, 0x60, 0x00, 0x00, 0x00, 0xc0,
  0x24, 0x00, 0x00, 0x00, 0x50, 0x06, 0x00, 0x00, 0x00, 0x60, 0x80, 0x00, 0x00, 0x00, 0x10, 0xe0,
  0x00, 0x00, 0x00, 0x34, 0x40, 0x00, 0x00, 0x60, 0x09, 0x18, 0x00, 0x00, 0xd8, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0xc0, 0x06, 0x50, 0x00, 0x06,
  0xa4, 0x01, 0x22, 0x80, 0x00, 0x0b, 0x80, 0x08, 0xc0, 0x01, 0x02, 0x20, 0x02, 0x40, 0x80, 0x01,
  0x50, 0x00, 0x00, 0x98, 0x02, 0x08, 0x00, 0x00, 0xc9, 0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x06,
  0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x00, 0x80, 0xc1, 0x01, 0x00, 0x00, 0x60, 0x40, 0x00, 0x00,
  0x06, 0x00, 0x00, 0x00, 0x00, 0x03, 0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x0a, 0x00, 0x05, 0x00,
  0x00, 0x02, 0x40, 0x30, 0x60, 0x00, 0x00, 0x40, 0x5a, 0x30, 0x00, 0x00, 0xa0, 0x22, 0x00, 0x00,
  0x20, 0x20, 0x11, 0x00, 0x00, 0x30, 0x60, 0x09, 0x00, 0x60, 0x10, 0x00, 0x03, 0x00, 0x10, 0x00,
  0x00, 0x00, 0x00, 0x38, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x00, 0x33,
  0x00, 0x00, 0x00, 0x00, 0x24, 0x00, 0x00, 0x00, 0x00, 0x2a, 0x00, 0x40, 0x61, 0x30, 0x12, 0x00,
  0xc0, 0x30, 0x58, 0x10, 0x00, 0x22, 0x00, 0x20, 0x05, 0x80, 0x02, 0x00, 0x10, 0x00, 0x80, 0x00,
  0x00, 0x09, 0x00, 0x00, 0x00, 0x00, 0x03, 0x83, 0x01, 0x00, 0x00, 0x06, 0x03, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x80, 0x01, 0x00, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x0d,
  0x00, 0x00, 0x80, 0x20, 0x00, 0x00, 0x00, 0x81, 0x0c, 0x00, 0x00, 0x8e, 0x18, 0x00, 0x00, 0x80,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60,
  0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x07, 0x00, 0x00, 0x00, 0x08, 0x00, 0x08, 0x44,
  0x04, 0x08, 0xf1, 0x01, 0x00, 0x00, 0x00, 0x06, 0x76, 0x78, 0x60, 0x00, 0x00, 0x0c, 0x42, 0x02,
  0x04, 0xf9, 0x01, 0xe0, 0x00, 0x38, 0x80, 0x08, 0x20, 0x02, 0x86, 0x80, 0x30, 0xa8, 0x0d, 0xb6,
  0x62, 0xa1, 0x2d, 0xb4, 0x10, 0x29, 0x11, 0x02, 0x40, 0x01, 0x60, 0xc0, 0x6a, 0xc0, 0x00, 0x50,
  0x00, 0x00, 0x0e, 0xe0, 0x00, 0x10, 0x01, 0x04, 0x80, 0xc2, 0x01, 0x00, 0x00, 0x09, 0x03, 0x00,
  0x40, 0x00, 0x00, 0x20, 0x02, 0x00, 0x00, 0x11, 0x00, 0x00, 0x80, 0x00, 0x00, 0x80, 0x02, 0x00,
  0x08, 0x08, 0x0e, 0x8e, 0x89, 0x0c, 0xc7, 0x01, 0x00, 0x80, 0x20, 0x90, 0x48, 0x82, 0x82, 0x43,
  0x61, 0xa0, 0x00, 0x8a, 0x02, 0x82, 0x00, 0x00, 0x18, 0x3c, 0x80, 0x8d, 0x08, 0xe0, 0x01, 0x02,
  0x30, 0x48, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x18, 0x60, 0x00, 0x01, 0x24, 0x80, 0x0f, 0x09,
  0xc0, 0x63, 0x03, 0x80, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0,
  0x27, 0x00, 0x88, 0x10, 0x00, 0x60, 0x04, 0x80, 0xe4, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0a, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x3d, 0xde, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0xb0, 0x61, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x90, 0x8e, 0x4b, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x14, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x2a, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2c, 0xa0, 0x01,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x86, 0xc2, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x80, 0x18, 0x8c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x40, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x04, 0x50, 0x00, 0x01, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0xe2, 0x2e, 0x28, 0xe8, 0x8e, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0b, 0x1a, 0x36,
  0x2c, 0x68, 0x00, 0x00, 0x00, 0x00, 0x00, 0x38, 0x8b, 0x08, 0x1b, 0x22, 0x9a, 0x03, 0x00, 0x00,
  0x00, 0x00, 0xcc, 0xbe, 0x04, 0x00, 0xe9, 0x9b, 0x01, 0x00, 0x00, 0x00, 0x00, 0x09, 0x5a, 0xb6,
  0xda, 0xb4, 0x20, 0x01, 0x00, 0x00, 0x00, 0x00, 0x30, 0xf0, 0x0e, 0xb8, 0x07, 0x06, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x80, 0x10, 0x50, 0x01, 0x21, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0xac, 0x01, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc6, 0x00, 0x00, 0x00, 0x00,
  0x00, 0xa0, 0x01, 0x00, 0x00, 0x00, 0x36, 0x00, 0x00, 0x00, 0xc0, 0x02, 0xb7, 0x06, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0xac, 0x5d, 0x60, 0x1e, 0x00, 0x00, 0x60, 0x35, 0x00, 0x00, 0xc0,
  0x33, 0xd0, 0x88, 0x10, 0x00, 0x00, 0x90, 0x12, 0x00, 0x00, 0x10, 0x22, 0x06, 0x00, 0x0e, 0x06,
  0x00, 0x54, 0x15, 0x00, 0x30, 0x38, 0x00, 0x00, 0x00, 0x40, 0x03, 0x00, 0x14, 0x05, 0x00, 0x58,
  0x00, 0x00, 0x00, 0x00, 0x34, 0x06, 0x03, 0x00, 0x00, 0x06, 0x63, 0x01, 0x00, 0x00, 0x00, 0x5b,
  0xc1, 0x00, 0x82, 0x00, 0x06, 0xb5, 0x01, 0x00, 0x00, 0x80, 0x85, 0x66, 0x0b, 0x14, 0x68, 0xb3,
  0xd0, 0x00, 0x00, 0x00, 0x00, 0x2c, 0x9d, 0x0c, 0x1b, 0x26, 0x97, 0x06, 0x00, 0x00, 0x00, 0x00,
  0x80, 0x50, 0x4c, 0x90, 0x51, 0x08, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0xe6, 0x04, 0x40, 0xce,
  0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xb0, 0x12, 0xa4, 0x06, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x50, 0xfd, 0x57, 0x01, 0x00, 0x00, 0x00, 0x00, 0x80, 0x00, 0x00, 0x02, 0x80, 0x03,
  0x00, 0x0e, 0x80, 0xe1, 0xe0, 0x30, 0xc0, 0x72, 0x22, 0xa7, 0x01, 0xa5, 0x28, 0x4a, 0xc1, 0xaa,
  0x50, 0xa8, 0x9a, 0x51, 0x08, 0x42, 0x31, 0x17, 0xa1, 0x42, 0x74, 0x03, 0x58, 0x35, 0x80, 0x01,
  0x20, 0x20, 0x00, 0x00, 0x58, 0x40, 0x03, 0x00, 0x20, 0x00, 0x02, 0x00, 0x58, 0x00, 0x34, 0x00,
  0x30, 0x00, 0x60, 0x00, 0xa0, 0xba, 0xab, 0x00, 0x60, 0x44, 0x11, 0x03, 0x40, 0xa2, 0x8a, 0x04,
  0x00, 0x0c, 0x85, 0x01, 0x80, 0x21, 0x8a, 0x30, 0x00, 0xd0, 0xa2, 0x05, 0x00, 0x40, 0x55, 0x05,
  0x00, 0x00, 0x52, 0x02, 0x00, 0x00, 0x0a, 0x0a, 0x00, 0x0e, 0x04, 0x81, 0x4b, 0x70, 0x1c, 0x24,
  0xc2, 0xa2, 0x21, 0x10, 0x00, 0x00, 0x81, 0x04, 0x00, 0x09, 0x64, 0x00, 0x4c, 0x10, 0x03, 0x60,
  0x04, 0x0e, 0x80, 0x27, 0x00, 0x89, 0x70, 0x20, 0x42, 0x82, 0x84, 0x00, 0x01, 0x00, 0x00, 0x04,
  0xc0, 0x01, 0x82, 0x00, 0x44, 0x20, 0x20, 0x00, 0x03, 0x78, 0x06, 0x80, 0x0d, 0xe0, 0x00, 0xc0,
  0x00, 0x28, 0x00, 0x00, 0x00, 0x02, 0x06, 0x00, 0x40, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06,
  0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x06, 0x00, 0x00,
  0xc0, 0x00, 0x00, 0xc0, 0x18, 0x80, 0xe9, 0x00, 0x10, 0x02, 0xde, 0x04, 0xa4, 0x1a, 0x40, 0x15,
  0x00, 0x2b, 0x00, 0x20, 0x00, 0x00, 0x06, 0x00, 0x08, 0x18, 0x50, 0x30, 0xc0, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x80, 0x81, 0x01, 0x81,
  0x02, 0x1c, 0x04, 0x20, 0x0a, 0x08, 0x00, 0x00, 0x00, 0x18, 0x28, 0x00, 0x00, 0x00, 0x10, 0x50,
  0x00, 0x00, 0x00, 0x00, 0x40, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x30, 0x00, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x60,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x60, 0x00, 0x00, 0x00, 0x00, 0x20, 0x19, 0x00,
  0x00, 0x00, 0x40, 0x21, 0x00, 0x30, 0x00, 0x00, 0x41, 0x03, 0x50, 0x00, 0x00, 0xb0, 0x02, 0x20,
  0x00, 0x00, 0x20, 0x09, 0x60, 0x00, 0x00, 0x08, 0x19, 0x00, 0x00, 0x00, 0xf0, 0x01, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x0b, 0x00, 0x00, 0x00, 0x00, 0x1a, 0x00, 0x50, 0x60,
  0x00, 0x00, 0x00, 0x00, 0x06, 0x06, 0x00, 0x00, 0x00, 0x20, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x00, 0x00, 0x10, 0x00, 0x00, 0x00, 0x00, 0x80, 0x02, 0x00, 0x00, 0x00, 0x00, 0x28,
  0x00, 0x00, 0x30, 0x00, 0xc0, 0x06, 0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0,
  0xc6, 0x00, 0x00, 0x00, 0x00, 0x2c, 0x0a, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x00, 0x00,
  0xc0, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x0c, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x30, 0x00, 0x18, 0x00, 0x00, 0x00, 0x05, 0x40, 0x01, 0x00,
  0x00, 0x40, 0x00, 0x04, 0x00, 0x00, 0x00, 0x0c, 0x60, 0x00, 0x00, 0xc0, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x0c, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x50, 0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x04, 0x00,
  0x00, 0x05, 0x00, 0x00, 0x06, 0x00, 0x00, 0x00, 0x08, 0x00, 0x00, 0x0a, 0x00, 0x00, 0x05, 0x00,
  0x80, 0x04, 0xc0, 0x00, 0x05, 0xc0, 0x18, 0x0a, 0x00, 0x14, 0x08, 0x00, 0x04, 0x00, 0x00, 0x06,
  0x00, 0x00, 0x00, 0x00, 0x00, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x18, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x03, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00,
  0x00, 0x00, 0x30, 0x00, 0x00, 0x00, 0x00, 0x00, 0xc0, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0xa4,
  0x00, 0x00, 0x00, 0x00, 0x10, 0x50, 0x0c, 0x18, 0x0c, 0x00, 0x82, 0x04, 0x03, 0x00, 0x40, 0x01,
  0x30, 0x08, 0x00, 0x00, 0x30, 0x10, 0x80, 0x01, 0x08, 0x00, 0x50, 0xc2, 0x01, 0x30, 0x8c, 0x00,
  0x00, 0x2e, 0x00, 0x00, 0xc0, 0x07, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x2e, 0x00,
  0x00, 0xc0, 0x07, 0x00, 0x50, 0xc2, 0x01, 0x30, 0x8c, 0x00, 0x00, 0x30, 0x10, 0x80, 0x01, 0x08,
  0x00, 0x00, 0x40, 0x01, 0x30, 0x08, 0x00, 0x0c, 0x18, 0x0c, 0x00, 0x82, 0x04, 0xa3, 0x00, 0x00,
  0x00, 0x00, 0x10, 0x50, 0x02, 0x00, 0x00, 0x00, 0x00, 0x00, 0x34, 0x00, 0x00, 0x00, 0x00, 0x00,
  0xc0, 0x9e, 0x00, 0x7c, 0x02, 0x87, 0x24, 0x02, 0xc4, 0x1c, 0x7d, 0x02, 0x40, 0x03, 0xe2, 0x79,
  0x09, 0x38, 0x29, 0x04, 0x6f, 0x01, 0x4a, 0x20, 0xe1, 0xf1, 0x93, 0x00, 0x01, 0xe8, 0x81, 0x0c,
  0x08, 0x40, 0x00, 0x05, 0x5c, 0xc6, 0x74, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x70, 0x00, 0x00,
  0x1c, 0x06, 0x00, 0x90, 0xd3, 0x00, 0x40, 0x94, 0x02, 0x00, 0x42, 0xd5, 0x00, 0x40, 0x28, 0xe6,
  0x41, 0x21, 0x3a, 0xb1, 0x6e, 0x00, 0x0b, 0x06, 0x01, 0x80, 0x2c, 0x69, 0x00, 0x00, 0x55, 0x05,
  0x2f, 0x4b, 0xb2, 0xc6, 0x60, 0x54, 0x0c, 0xc6, 0x9a, 0xa4, 0xe9, 0x41, 0x55, 0x01, 0x00, 0x2c,
  0x69, 0x02, 0x00, 0xc1, 0xa0, 0x01, 0xec, 0x1a, 0xb9, 0x08, 0x05, 0xcf, 0x28, 0x04, 0x00, 0x56,
  0x85, 0x00, 0x80, 0x52, 0x04, 0x00, 0x96, 0x13, 0x00, 0xc0, 0x70, 0x00, 0x00, 0x1c, 0x00, 0x00,
  0x40, 0x00, 0x00, 0x00,
};

// === library/placing.ts =========================================================================

// A pattern's cells from number `i` to the end of its byte, but none from `end` on.
__attribute__((always_inline))
static inline int32_t cellsFrom(uint32_t bits, int64_t i, uint32_t end) {
  const int32_t rest = PATTERN_BITS[bits + (int32_t(i) >> 3)] >> (uint32_t(i) & 7);
  return end - i < 8 ? int32_t(rest & ~(uint32_t(-1) << ((end - uint32_t(i)) & 31))) : rest;
}

// Adds a pattern to a board, where it works alone. Returns about the cycles that it took.
__attribute__((noinline, optimize("O2")))
static int32_t placePattern(int32_t* board, const Size* size, int32_t index) {
  const LibraryPattern* const source = &PATTERNS[index];
  const int32_t width = source->width;
  const int32_t height = source->height;
  const uint32_t bits = source->bits;
  const int32_t population = source->population;
  const int32_t x = source->x;
  const int32_t y = source->y;
  const int32_t wideX = source->wideX;
  const int32_t wideY = source->wideY;
  const bool wide = size->words == WIDE_WORDS;
  const int32_t lanes = 1 << size->laneBits;
  const int32_t left = wide ? wideX : x;
  const int32_t top = wide ? wideY : y;
  for (int32_t row = 0; row < height; row++) {
    const int32_t wordOfResult = wordOf(left, top + row, size);
    int32_t* const lane = board + wordOfResult;
    const int32_t bit_ = 1u << (((top + row) >> size->laneBits) & 31);
    const int32_t first = row * width;
    for (int32_t i = first; i < first + width; i = (i | 7) + 1) {
      int32_t at = (i - first) * lanes;
      for (int32_t rest = cellsFrom(bits, i, first + width); rest != 0; rest >>= 1, at += lanes) {
        if ((rest & 1) != 0) lane[at] |= bit_;
      }
    }
  }
  return 5 * width * height + 25 * population;
}

// === world/stores.ts ============================================================================

// Where whole boards are put away. The wide world has its ages on the screen, so `grid` is free,
// and holds two of its boards: the start, whether `Own` or `Kept`, and `Spare`.

enum class Store : uint16_t {
  Own = 640,
  Kept = 320,
  // A checkpoint, or undo's board, or the board that a search has put aside or is replaying.
  Spare = 480,
  // The narrow world's second checkpoint.
  Journal = 800,
};

constexpr int32_t COLUMNS_A_BOARD = WIDTH >> 1;

__attribute__((noinline, optimize("O2")))
static void moveWide(int32_t firstColumn, bool toGrid, bool fromGrid) {
  int32_t i = 0;
  for (int32_t x = firstColumn; x < firstColumn + COLUMNS_A_BOARD; x++) {
    for (int32_t y = 0; y < HEIGHT; y += 4, i++) {
      uint8_t* const bytes = grid[x] + y;
      const int32_t word_ = memory[i];
      if (fromGrid) {
        memory[i] = bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (uint32_t(bytes[3]) << 24);
      }
      if (!toGrid) continue;
      bytes[0] = word_;
      bytes[1] = word_ >> 8;
      bytes[2] = word_ >> 16;
      bytes[3] = word_ >> 24;
    }
  }
}

__attribute__((noinline, optimize("O2")))
static void move(Store store, bool toStore, bool fromStore) {
  if (isWide()) {
    moveWide(store == Store::Spare ? COLUMNS_A_BOARD : 0, toStore, fromStore);
    return;
  }
  for (int32_t i = 0; i < BOARD_WORDS; i++) {
    const int32_t word_ = memory[i];
    if (fromStore) memory[i] = memory[uint16_t(store) + i];
    if (toStore) memory[uint16_t(store) + i] = word_;
  }
}

static void keep(Store store) {
  move(store, true, false);
}

static void recall(Store store) {
  move(store, false, true);
}

// Exchanges the cells with the stored board.
static void swap(Store store) {
  move(store, true, true);
}

// === world/starts.ts ============================================================================

// The start of this run, and of two earlier ones that the player may want back. A run is set aside
// as its start and its generation, and replayed from there.

// The last run that the player made. No refill, pattern or soup takes its store.
static Run own = {
  &NARROW, CONWAY, 0, 0, uint8_t(Edges::Torus), uint8_t(Origin::None), false, false,
};

// The run that this one replaced.
static Run previous = {
  &NARROW, CONWAY, 0, 0, uint8_t(Edges::Torus), uint8_t(Origin::None), false, false,
};

// Whether the player has edited their board since it was last saved, loaded or dropped.
static bool edited = false;
// The same of `own`.
static bool ownEdited = false;
// Whether `own` may lose its store with no more ado: it is backed up, or the player gave it up.
static bool ownReleased = false;

static void setEdited(bool isEdited) {
  edited = isEdited;
}

static bool hasUnsavedBoard() {
  return world.origin == uint8_t(Origin::Own)
    ? edited
    : own.origin != uint8_t(Origin::None) && ownEdited;
}

// Whether `own` is the only copy of a board that the player edited.
static bool isOwnUnsaved() {
  return own.origin != uint8_t(Origin::None) && ownEdited && !ownReleased;
}

static void releaseOwn() {
  ownReleased = true;
}

static void copyRun(Run* to, const Run* from) {
  to->size = from->size;
  to->rule = from->rule;
  to->generation = from->generation;
  to->seed = from->seed;
  to->edges = from->edges;
  to->origin = from->origin;
  to->random = from->random;
  to->paused = from->paused;
}

// Call it before the cells leave generation 0. Until then they are the only copy of the start.
static void keepStart() {
  if (world.origin == uint8_t(Origin::Own)) {
    keep(Store::Own);
    own.origin = uint8_t(Origin::None);
    previous.origin = uint8_t(Origin::None);
  } else if (world.origin == uint8_t(Origin::Kept)) {
    keep(Store::Kept);
    if (previous.origin == uint8_t(Origin::Kept)) previous.origin = uint8_t(Origin::None);
  }
}

// Replaces the cells, and leaves the generation to the caller. Returns about the cycles taken.
static int32_t recallStart() {
  const Origin origin = Origin(world.origin);
  const Size* const size = world.size;
  const int32_t seed = world.seed;
  if (origin == Origin::Own || origin == Origin::Kept) {
    recall(origin == Origin::Own ? Store::Own : Store::Kept);
    return 35 * size->words;
  }
  clearCells();
  if (origin == Origin::Pattern) return placePattern(memory, size, seed);
  if (origin == Origin::Soup) sowSoup(memory, size, seed);
  if (origin == Origin::Fill) sowAll(memory, size, seed);
  return origin == Origin::Fill ? 160000 : 90000;
}

static void setAsideAs(Run* run) {
  if (world.generation == 0) keepStart();
  copyRun(run, &world);
}

static void setOwnAside() {
  setAsideAs(&own);
  ownEdited = edited;
  ownReleased = false;
}

// Call it when `own` is the run on the grid again.
static void takeOwnBack() {
  edited = ownEdited;
  own.origin = uint8_t(Origin::None);
}

// Call it before the run goes on as a new one with no edit, so that what the player drew is backed
// up. Returns whether there was such a start.
static bool retireStart() {
  if (world.origin != uint8_t(Origin::Own) || world.generation == 0 || !edited) return false;
  setOwnAside();
  edited = false;
  return true;
}

// Whether the store that the wide world has for its start is taken.
static bool holdsWideOwn() {
  return own.origin != uint8_t(Origin::None) && own.size->words == WIDE_WORDS;
}

// === world/history.ts ===========================================================================

// The boards from which a run can be replayed: its start, and checkpoints. The narrow world has two
// that take turns, so that the older is always at least `CHECKPOINT_SPACING` generations back. The
// wide world has room for one.

constexpr int32_t SPACING_BITS = 7;
constexpr int32_t CHECKPOINT_SPACING = 1 << SPACING_BITS;

// The generations in the two stores, or 0 for none.
static int32_t inSpare = 0;
static int32_t inJournal = 0;

// Call it when a store is put to another use.
static void forgetCheckpoint(Store store) {
  if (store == Store::Spare) {
    inSpare = 0;
  } else {
    inJournal = 0;
  }
}

// Call it before each step; it keeps the cells if their turn has come.
static void remember(int32_t generation) {
  if ((generation & (CHECKPOINT_SPACING - 1)) != 0) return;
  if (generation == 0) {
    keepStart();
  } else if (!isWide() && (generation & CHECKPOINT_SPACING) == 0) {
    keep(Store::Journal);
    inJournal = generation;
  } else if (!isSettlingSought()) {
    keep(Store::Spare);
    inSpare = generation;
  }
}

// The latest generation, up to `limit`, whose board is kept.
static int32_t latestKept(int32_t limit) {
  return gbts::maximum(inSpare <= limit ? inSpare : 0, inJournal <= limit ? inJournal : 0);
}

// `generation` is one that `latestKept` gave. Returns about the cycles that it took.
static int32_t recallGeneration(int32_t generation) {
  if (generation == 0) return recallStart();
  recall(generation == inSpare ? Store::Spare : Store::Journal);
  return isWide() ? 20000 : 3000;
}

// === world/populations.ts =======================================================================

// The latest populations, for the graph and for what follows their trend.

constexpr int32_t GRAPH_LENGTH = 40;

// Oldest first.
static uint16_t populations[GRAPH_LENGTH];
static uint8_t populationCount = 0;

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

// === world/run.ts ===============================================================================

// Takes the run forwards, and learns what it can of it on the way.

// The counter has room for eight digits. A run that gets there goes on as a new one.
constexpr int32_t run_LAST_GENERATION = 99999999;

// Until then a refill is not worth watching for a lone spaceship.
constexpr int32_t YOUNGEST_LONE_SURVIVOR = 128;

// In the order in which they become known.
enum class Outcome : uint8_t {
  None = 0,
  Ship = 1,
  Repeats = 2,
  // It repeats, and since when is known.
  Settled = 3,
};

static uint8_t announced = uint8_t(Outcome::None);

// Makes the cells as they are now generation 0. The caller sees to `world.origin`.
static void startRun() {
  world.generation = 0;
  announced = uint8_t(Outcome::None);
  forgetCheckpoint(Store::Spare);
  forgetCheckpoint(Store::Journal);
  forgetPeriod(&period_cycle);
  forgetSettling();
  forgetShip();
  forgetPopulations();
}

// Goes on as a new run. Where storing its start would cost the player's board, it starts over.
static void continueAsNewRun() {
  if (world.generation > 0 &&
      world.origin != uint8_t(Origin::Own) &&
      world.origin != uint8_t(Origin::Empty)) {
    if (holdsWideOwn()) {
      recallStart();
      resetAges();
    } else {
      world.origin = uint8_t(Origin::Kept);
    }
  }
  startRun();
}

static int32_t learn() {
  if (period_cycle.period != 0 || world.generation <= period_cycle.observed) return 0;
  observe(memory, world.size, world.generation, &period_cycle);
  if (world.random && world.generation < YOUNGEST_LONE_SURVIVOR) return 0;
  return watchForShip(memory, world.size, world.generation);
}

// About the least that a generation takes, in cycles, for work that must share out a frame.
__attribute__((always_inline))
static inline int32_t stepCostUnder(int32_t rule) {
  if (isWide()) return rule == CONWAY ? 50000 : 131000;
  return rule == CONWAY ? 12800 : 39500;
}

__attribute__((always_inline))
static inline int32_t stepCost() {
  return stepCostUnder(world.rule);
}

// One generation of the cells alone: the caller brings the ages along when it wants them. Returns
// about the cycles that it took.
static int32_t advance(bool withCheckpoints) {
  int32_t cost = stepCost();
  if (world.generation == run_LAST_GENERATION) continueAsNewRun();
  if (world.generation == 0) {
    forgetJournal();
    cost += learn();
  }
  if (withCheckpoints || world.generation == 0) remember(world.generation);
  cost += step(memory, world.rule, world.edges, world.size);
  world.generation++;
  return cost + learn();
}

// Gives the spare cycles of a frame to the search for where a long period began.
static void seekSettling(int32_t cycles) {
  if (!isSettlingSought() || world.generation == 0) return;
  const int32_t value = isWide() ? JOURNAL_AT : SCRATCH_AT;
  int32_t* const samples = memory + value;
  int32_t budget = cycles - 70 * world.size->words;
  forgetCheckpoint(Store::Spare);
  swap(Store::Spare);
  do {
    if (settling.generation == UNKNOWN) {
      budget -= recallStart();
    } else {
      budget -= stepCost() + step(memory, world.rule, world.edges, world.size);
    }
  } while (examine(memory, world.size, samples) && budget >= stepCost());
  swap(Store::Spare);
}

// Call it before a census: it takes the memory of undo, a checkpoint and the hidden ages.
static void lendWorkspace() {
  forgetJournal();
  forgetCheckpoint(Store::Journal);
  loseHiddenAges();
  settling.generation = UNKNOWN;
}

static Outcome outcome() {
  const bool repeats = periodAt(world.generation) != 0;
  if (isShipAt(world.generation) && (wraps() || !repeats)) return Outcome::Ship;
  if (!repeats) return Outcome::None;
  return period_cycle.settledAt == UNKNOWN ? Outcome::Repeats : Outcome::Settled;
}

// Whether more is known than at the last call.
static bool hasNews() {
  const Outcome before = Outcome(announced);
  announced = uint8_t(outcome());
  return announced > uint8_t(before);
}

// === world/replacing.ts =========================================================================

// Replaces the run with another, and brings an earlier one back.

static void setLaws(int32_t rule, int32_t edges) {
  if (rule == world.rule && edges == world.edges) return;
  retireStart();
  world.rule = rule;
  world.edges = edges;
  continueAsNewRun();
}

// The narrow world needs `grid` for its ages, and so has no room for a wide board.
static bool wouldLoseOwn(const Size* size) {
  return isWide() &&
    size->words != WIDE_WORDS &&
    (world.origin == uint8_t(Origin::Own) || holdsWideOwn());
}

// The caller sees to the cells and the ages.
static void resize(const Size* size) {
  if (size->words == world.size->words) return;
  if (holdsWideOwn()) own.origin = uint8_t(Origin::None);
  const bool wasOwn = previous.origin == uint8_t(Origin::Own) && previous.size->words == WIDE_WORDS;
  if (wasOwn || previous.origin == uint8_t(Origin::Kept)) previous.origin = uint8_t(Origin::None);
  world.size = size;
}

// Keeps the run that is about to be replaced, so that it can be brought back.
static void setAside(bool byRefill) {
  if (world.origin == uint8_t(Origin::Own)) setOwnAside();
  if (world.origin == uint8_t(Origin::Own) || world.origin == uint8_t(Origin::Empty)) {
    copyRun(&previous, &own);
  } else if (!(byRefill && world.random)) {
    setAsideAs(&previous);
  }
  // A refill of the narrow world is about to take that store.
  if (byRefill && previous.origin == uint8_t(Origin::Kept)) previous.origin = uint8_t(Origin::None);
}

// Starts a run whose cells, and then ages, the caller fills in.
static void beginReplacement(
  Origin origin, const Size* size, int32_t rule, int32_t edges, bool random
) {
  setAside(random);
  resize(size);
  world.origin = uint8_t(origin);
  world.rule = rule;
  world.edges = edges;
  world.random = random;
  beginJournal();
  startRun();
  clearCells();
}

// Fills in a run whose start needs no store.
static void sow(int32_t seed) {
  world.seed = seed;
  overspend(recallStart());
  resetAges();
}

// Whether `previous` can be had back at no loss: this run is not the player's, or is untouched.
static bool canUndoReplacement() {
  if (previous.origin == uint8_t(Origin::None)) return false;
  return world.origin != uint8_t(Origin::Own) || (!hasEntries() && isJournalComplete());
}

static bool canReturnToOwn() {
  return own.origin != uint8_t(Origin::None) && world.origin != uint8_t(Origin::Own);
}

// Goes to the start of `own` or `previous`. Returns the generation at which it was set aside.
static int32_t resume(const Run* run) {
  const Origin origin = Origin(run->origin);
  const int32_t generation = run->generation;
  resize(run->size);
  copyRun(&world, run);
  world.origin = uint8_t(origin);
  world.paused = true;
  previous.origin = uint8_t(Origin::None);
  if (origin == Origin::Own) takeOwnBack();
  beginJournal();
  startRun();
  sow(world.seed);
  return generation;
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

// A wide board lies in further blobs of that length, and its slot's own holds a picture of it.
constexpr int32_t WIDE_PARTS = 4;

// One more slot, which only the game writes: see backup.ts. Its parts follow its own block.
constexpr int32_t BACKUP_SLOT = SLOT_COUNT + 1;
constexpr int32_t BACKUP_BLOCK = 43;

static int32_t slotBlock(int32_t slot) {
  return slot == BACKUP_SLOT ? BACKUP_BLOCK : slot;
}

static int32_t partBlock(int32_t slot, int32_t part) {
  if (slot == BACKUP_SLOT) return BACKUP_BLOCK + 1 + part;
  return SLOT_COUNT + 1 + (slot - 1) * WIDE_PARTS + part;
}

// The soup search's finds in the narrow world. Those of the wide one are in the next block.
constexpr int32_t FINDS_BLOCK = 41;
constexpr int32_t FINDS_BYTES = 128;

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
constexpr int32_t PART_AT = 20;
constexpr int32_t PART_WORDS = WIDE_WORDS >> 2;

// The byte of the settings that holds each one.
enum class SettingAt : uint8_t {
  Speed = 16,
  Density = 17,
  Coloring = 18,
  Counters = 19,
  AutoRefill = 20,
  Lights = 21,
  Sound = 22,
  Symmetry = 23,
  // Four bytes: the rule plus 1, or 0 for none.
  OwnRule = 24,
};

// A slot's cells go row by row, with the leftmost of eight in a byte's lowest bit.
constexpr int32_t CELLS_AT = 32;
constexpr int32_t ROW_BYTES = WIDTH >> 3;

enum class BlobState : uint8_t {
  Good = 0,
  Empty = 1,
  Damaged = 2,
  Newer = 3,
  NoCard = 4,
};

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

static int32_t edgesIn(const uint8_t* blob) {
  return blob[EDGES_AT];
}

static const Size* sizeIn(const uint8_t* blob) {
  return blob[WIDE_AT] != 0 ? &WIDE : &NARROW;
}

static int32_t stampIn(const uint8_t* blob) {
  return readWord(blob, STAMP_AT);
}

// Judges a blob that the card holds: `Good`, `Damaged` or `Newer`.
static BlobState inspect(gbts::Span<const uint8_t> blob) {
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
  blob[VERSION_AT] = wide || edges == uint8_t(Edges::Absorbing) ? FORMAT_VERSION : FIRST_VERSION;
  writeHalfWord(blob.data, BIRTH_AT, birthOf(rule));
  writeHalfWord(blob.data, SURVIVAL_AT, survivalOf(rule));
  blob[EDGES_AT] = edges;
  blob[WIDE_AT] = wide ? 1 : 0;
  writeWord(blob.data, 0, checksum(blob));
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

// Fills a blob of `SLOT_BYTES` with 40 columns of a wide board, as their words.
__attribute__((noinline, optimize("O2")))
static void encodePart(uint8_t* blob, const int32_t* board, int32_t part) {
  gbts::fill(blob, 0, 0, SLOT_BYTES);
  writeWord(blob, STAMP_AT, hashOf(board, &WIDE));
  blob[PART_AT] = part;
  for (int32_t i = 0; i < PART_WORDS; i++) {
    writeWord(blob, CELLS_AT + 4 * i, board[part * PART_WORDS + i]);
  }
  seal(gbts::spanOf(blob, SLOT_BYTES), 0, uint8_t(Edges::Torus), &WIDE);
}

// Whether a blob is sound, and is that part of the board with that stamp.
static bool isPartOf(const uint8_t* blob, int32_t stamp, int32_t part) {
  return inspect(gbts::spanOf(blob, SLOT_BYTES)) == BlobState::Good &&
    stampIn(blob) == stamp &&
    blob[PART_AT] == part;
}

__attribute__((noinline, optimize("O2")))
static void decodePart(const uint8_t* blob, int32_t* board, int32_t part) {
  for (int32_t i = 0; i < PART_WORDS; i++) {
    board[part * PART_WORDS + i] = readWord(blob, CELLS_AT + 4 * i);
  }
}

// === storage/blocks.ts ==========================================================================

// The library must be told each blob's length. Written out, the table lies in flash.
static const SaveDefault BLOCKS[48] = {
  gbts::saveDefault(SETTINGS_BLOCK, 1, 0, nullptr, SETTINGS_BYTES),
  gbts::saveDefault(1, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(2, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(3, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(4, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(5, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(6, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(7, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(8, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(9, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(10, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(11, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(12, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(13, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(14, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(15, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(16, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(17, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(18, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(19, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(20, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(21, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(22, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(23, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(24, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(25, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(26, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(27, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(28, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(29, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(30, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(31, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(32, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(33, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(34, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(35, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(36, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(37, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(38, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(39, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(40, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(FINDS_BLOCK, 1, 0, nullptr, FINDS_BYTES),
  gbts::saveDefault(FINDS_BLOCK + 1, 1, 0, nullptr, FINDS_BYTES),
  gbts::saveDefault(BACKUP_BLOCK, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(BACKUP_BLOCK + 1, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(BACKUP_BLOCK + 2, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(BACKUP_BLOCK + 3, 1, 0, nullptr, SLOT_BYTES),
  gbts::saveDefault(BACKUP_BLOCK + 4, 1, 0, nullptr, SLOT_BYTES),
};

// === storage/card.ts ============================================================================

// Reads and writes the SD card. format.ts has the layout.

static void openCard() {
  gb.save.config(BLOCK_COUNT, BLOCKS, gbts::lengthOf(BLOCKS));
}

// A blob and the library's SD code make the deepest stack, so no frame may lie between them.
__attribute__((always_inline))
static inline BlobState readBlob(int32_t block, gbts::Span<uint8_t> blob) {
  if (!gb.sdInited) return BlobState::NoCard;
  return gb.save.get(block, blob.data, blob.length) ? inspect(blob) : BlobState::Empty;
}

// A blob takes most of the stack that the game may use. So the functions that hold one are kept out
// of line, with `@hot`, and call as little as they can.

// The slot's own blob goes last, so a board that it names has been written whole.
__attribute__((noinline, optimize("O2")))
static bool saveSlot(int32_t slot, const int32_t* board, const Run* run) {
  uint8_t blob[SLOT_BYTES] = {};
  const bool wide = run->size->words == WIDE_WORDS;
  for (int32_t part = 0; wide && part < WIDE_PARTS; part++) {
    encodePart(blob, board, part);
    if (!gb.save.set(partBlock(slot, part), blob, gbts::lengthOf(blob))) return false;
  }
  encodeSlot(blob, board, run->rule, run->edges, run->size);
  if (wide) overspend(FULL_FRAME);
  return gb.save.set(slotBlock(slot), blob, gbts::lengthOf(blob));
}

struct Label {
  int32_t rule;
  // An `Edges`.
  uint8_t edges;
  bool wide;
};

// That of the last good slot that was inspected.
static Label label = {0, 0, false};

// A wide board is good only if all its parts are.
__attribute__((noinline, optimize("O2")))
static BlobState inspectSlot(int32_t slot) {
  uint8_t blob[SLOT_BYTES] = {};
  const BlobState state = readBlob(slotBlock(slot), blob);
  if (state != BlobState::Good) return state;
  label.rule = ruleIn(blob);
  label.edges = edgesIn(blob);
  label.wide = sizeIn(blob)->words == WIDE_WORDS;
  const int32_t stamp = stampIn(blob);
  for (int32_t part = 0; label.wide && part < WIDE_PARTS; part++) {
    const bool found = gb.save.get(partBlock(slot, part), blob, gbts::lengthOf(blob));
    if (!found || !isPartOf(blob, stamp, part)) return BlobState::Damaged;
  }
  return state;
}

__attribute__((noinline, optimize("O2")))
static void readCells(int32_t slot) {
  uint8_t blob[SLOT_BYTES] = {};
  for (int32_t part = 0; part < (label.wide ? WIDE_PARTS : 1); part++) {
    gb.save.get(label.wide ? partBlock(slot, part) : slotBlock(slot), blob, gbts::lengthOf(blob));
    if (label.wide) {
      decodePart(blob, memory, part);
    } else {
      decodeSlot(blob, memory);
    }
  }
}

// Starts an empty board of the player's own, whose laws are the player's from now on.
static void beginLoading(const Size* size, int32_t rule, int32_t edges) {
  beginReplacement(Origin::Own, size, rule, edges, false);
  settings.rule = rule;
  settings.edges = edges;
  settings.wide = isWide();
  setEdited(false);
}

// Returns false, and changes nothing, unless the slot is good. The caller has asked whether the
// player's board may go.
static bool loadSlot(int32_t slot) {
  if (inspectSlot(slot) != BlobState::Good) return false;
  beginLoading(label.wide ? &WIDE : &NARROW, label.rule, label.edges);
  releaseOwn();
  setEdited(slot == BACKUP_SLOT);
  readCells(slot);
  resetAges();
  if (isWide()) overspend(FULL_FRAME);
  return true;
}

static BlobState readSettings(uint8_t* blob) {
  const BlobState state = readBlob(SETTINGS_BLOCK, gbts::spanOf(blob, SETTINGS_BYTES));
  if (state != BlobState::Good) return state;
  const bool makesSense =
    blob[uint8_t(SettingAt::Speed)] < gbts::lengthOf(SPEEDS) &&
    blob[uint8_t(SettingAt::Density)] < gbts::lengthOf(DENSITIES) &&
    blob[uint8_t(SettingAt::Coloring)] < COLORING_COUNT &&
    blob[uint8_t(SettingAt::Counters)] < COUNTERS_COUNT &&
    blob[uint8_t(SettingAt::Symmetry)] < SYMMETRY_COUNT;
  return makesSense ? BlobState::Good : BlobState::Damaged;
}

__attribute__((noinline))
static BlobState settingsOnCard() {
  uint8_t blob[SETTINGS_BYTES] = {};
  return readSettings(blob);
}

// Changes nothing unless the settings on the card are good.
__attribute__((noinline))
static BlobState loadSettings() {
  uint8_t blob[SETTINGS_BYTES] = {};
  const BlobState state = readSettings(blob);
  if (state != BlobState::Good) return state;
  const int32_t ownRule = readWord(blob, uint8_t(SettingAt::OwnRule)) - 1;
  settings.rule = ruleIn(blob);
  settings.ownRule = isValidRule(ownRule) ? ownRule : NO_RULE;
  // The first release had no place for it but the rule in force.
  if (settings.ownRule == NO_RULE && findRule(settings.rule) < 0) settings.ownRule = settings.rule;
  settings.edges = edgesIn(blob);
  settings.wide = sizeIn(blob)->words == WIDE_WORDS;
  settings.speed = blob[uint8_t(SettingAt::Speed)];
  settings.density = blob[uint8_t(SettingAt::Density)];
  settings.coloring = blob[uint8_t(SettingAt::Coloring)];
  settings.counters = blob[uint8_t(SettingAt::Counters)];
  settings.autoRefill = blob[uint8_t(SettingAt::AutoRefill)] != 0;
  settings.lights = blob[uint8_t(SettingAt::Lights)] != 0;
  settings.sound = blob[uint8_t(SettingAt::Sound)] != 0;
  settings.symmetry = blob[uint8_t(SettingAt::Symmetry)];
  return state;
}

// Returns whether they were written.
__attribute__((noinline))
static bool saveSettings() {
  uint8_t blob[SETTINGS_BYTES] = {};
  blob[uint8_t(SettingAt::Speed)] = settings.speed;
  blob[uint8_t(SettingAt::Density)] = settings.density;
  blob[uint8_t(SettingAt::Coloring)] = settings.coloring;
  blob[uint8_t(SettingAt::Counters)] = settings.counters;
  blob[uint8_t(SettingAt::AutoRefill)] = settings.autoRefill ? 1 : 0;
  blob[uint8_t(SettingAt::Lights)] = settings.lights ? 1 : 0;
  blob[uint8_t(SettingAt::Sound)] = settings.sound ? 1 : 0;
  blob[uint8_t(SettingAt::Symmetry)] = settings.symmetry;
  writeWord(blob, uint8_t(SettingAt::OwnRule), settings.ownRule + 1);
  seal(blob, settings.rule, settings.edges, settings.wide ? &WIDE : &NARROW);
  return gb.save.set(SETTINGS_BLOCK, blob, gbts::lengthOf(blob));
}

// Call it after each change: the console can be switched off at any moment. Settings that this
// version cannot read stay until the player has been asked.
static void keepSettings() {
  const BlobState state = settingsOnCard();
  settings.unsaved = state == BlobState::Damaged || state == BlobState::Newer || !saveSettings();
}

// === view/camera.ts =============================================================================

// What the grid shows while it runs: the whole world, or a part of it that may follow a pattern.

constexpr int32_t CLOSEST = 8;
// A followed pattern's box may pulse by this much before the view moves.
constexpr int32_t SLACK = 2;
constexpr int32_t STRONGEST_HEADING = 8;

struct Camera {
  // 1 for the whole world.
  uint8_t magnification;
  bool following;
  // Which way the followed pattern has gone lately.
  int8_t headingX;
  int8_t headingY;
};

static Camera camera = {1, false, 0, 0};

struct Viewport {
  // The cell at the top left, which may lie before the torus's seam, and how many are in sight.
  int16_t left;
  int16_t top;
  uint8_t columns;
  uint8_t rows;
  uint8_t zoom;
  uint8_t screenTop;
};

static Viewport sight = {0, 0, WIDTH, HEIGHT, 1, 0};

static Box followed = {0, 0, 0, 0};

static bool isZoomed() {
  return camera.magnification > 1;
}

static void pan(int64_t dx, int64_t dy) {
  const Size* const source = world.size;
  const int32_t width = source->width;
  const int32_t height = source->height;
  const bool free = wraps() && isZoomed();
  const int64_t x = sight.left + dx;
  const int64_t y = sight.top + dy;
  sight.left = free ? uint32_t(wrapped(x, width)) : uint32_t(clamp(x, 0, width - sight.columns));
  sight.top = free ? uint32_t(wrapped(y, height)) : uint32_t(clamp(y, 0, height - sight.rows));
}

// Keeps the middle of the view where it is.
static void magnify(int32_t magnification) {
  const int32_t columns = sight.columns;
  const int32_t rows = sight.rows;
  camera.magnification = magnification;
  sight.zoom = isWide() ? magnification >> 1 : magnification;
  sight.columns = world.size->width / magnification;
  sight.rows = world.size->height / magnification;
  if (!isZoomed()) camera.following = false;
  pan((columns - sight.columns) >> 1, (rows - sight.rows) >> 1);
}

static void nextMagnification() {
  magnify(sight.zoom < CLOSEST ? 2 * camera.magnification : 1);
}

// Call it each frame: the world's size or its edges may have changed.
static void fitCamera() {
  if (sight.columns * camera.magnification != world.size->width) {
    magnify(1);
  } else if (isZoomed()) {
    pan(0, 0);
  }
}

// Follows whatever lies nearest to the middle of the view. Returns about the cycles taken.
static int32_t pickFollowed() {
  const Size* const source = world.size;
  const int32_t width = source->width;
  const int32_t height = source->height;
  const int64_t middleX = wrapped(sight.left + (sight.columns >> 1), width);
  const int64_t middleY = wrapped(sight.top + (sight.rows >> 1), height);
  uint32_t nearest = width + height;
  int32_t cost = 0;
  for (int32_t k = 0; k >> 1 < int32_t(gbts::minimum64(nearest, width)); k++) {
    const int64_t x = middleX + ((k & 1) == 0 ? k >> 1 : ~(k >> 1));
    for (int64_t top = middleY - height; top < middleY + height; top += 32) {
      const bool isAbove = top < middleY;
      if (gbts::absolute64(top + (isAbove ? 31 : 0) - middleY) >= nearest) continue;
      const int32_t strip = stripAt(memory, world.size, wraps(), x, top);
      cost += 110;
      if (strip == 0) continue;
      const int64_t y = top + (isAbove ? lastBit(strip) : firstBit(strip));
      const uint32_t distance =
        uint32_t(gbts::absolute64(x - middleX)) + uint32_t(gbts::absolute64(y - middleY));
      if (distance >= nearest) continue;
      nearest = distance;
      const uint32_t left = uint32_t(wrapped(x, width));
      placeBox(&followed, left, uint32_t(wrapped(y, height)), left, uint32_t(wrapped(y, height)));
    }
    if (wraps() && k >= width) break;
  }
  camera.headingX = 0;
  camera.headingY = 0;
  return cost;
}

static uint32_t steer(int32_t heading, int32_t move) {
  return uint32_t(clamp(heading + clamp(move, -1, 1), -STRONGEST_HEADING, STRONGEST_HEADING));
}

// How far a view must move to have a place, or the same one round the torus, near its middle.
static int64_t moveTowards(int64_t place, int32_t first, int32_t count, int32_t length) {
  const int64_t offset = place - first - (count >> 1);
  const int64_t nearer = wraps() ? wrapped(offset + (length >> 1), length) - (length >> 1) : offset;
  const int32_t slack = gbts::minimum(SLACK, count >> 3);
  return nearer - clamp(nearer, -slack, slack);
}

// Call it after each generation. A box that outgrows its limit, as round a puffer, keeps the end
// towards which it has been going. Returns about the cycles taken, or -1 if the pattern is gone.
static int32_t camera_follow() {
  const Size* const source = world.size;
  const int32_t width = source->width;
  const int32_t height = source->height;
  const int32_t left = followed.left;
  const int32_t top = followed.top;
  const int32_t right = followed.right;
  const int32_t bottom = followed.bottom;
  if (!refit(&followed, memory, world.size, wraps())) return -1;
  const int32_t excessX = followed.right - followed.left + 1 - LARGEST_BOX;
  const int32_t excessY = followed.bottom - followed.top + 1 - LARGEST_BOX;
  if (excessX < -6) {
    camera.headingX = steer(camera.headingX, followed.left + followed.right - left - right);
  } else if (excessX > 0 && camera.headingX > 0) {
    followed.left += excessX;
  } else if (excessX > 0) {
    followed.right -= excessX;
  }
  if (excessY < -6) {
    camera.headingY = steer(camera.headingY, followed.top + followed.bottom - top - bottom);
  } else if (excessY > 0 && camera.headingY > 0) {
    followed.top += excessY;
  } else if (excessY > 0) {
    followed.bottom -= excessY;
  }

  const int32_t x = (followed.left + followed.right) >> 1;
  const int32_t y = (followed.top + followed.bottom) >> 1;
  const int64_t dx = wrapped(x, width) - x;
  const int64_t dy = wrapped(y, height) - y;
  placeBox(
    &followed, followed.left + uint32_t(dx), followed.top + uint32_t(dy),
    followed.right + uint32_t(dx), followed.bottom + uint32_t(dy)
  );
  pan(
    moveTowards(x + dx, sight.left, sight.columns, width),
    moveTowards(y + dy, sight.top, sight.rows, height)
  );
  return refitCost(&followed, world.size) + 600;
}

// === view/display.ts ============================================================================

// The display's two modes. Everything is laid out on 80x64 pixels of any colour. Only the whole
// wide world needs the fine mode, where a pixel of that layout is four, and colours are the ages'.

static bool isFine = false;

static void useFine(bool fine) {
  if (fine == isFine) return;
  isFine = fine;
  if (fine) {
    gbts::initDisplay(WIDE_WIDTH, WIDE_HEIGHT, 1);
    gb.display.setPalette(AGE_COLORS);
    recolorWide();
  } else {
    if (isWide()) coverAges(WIDE_HEIGHT, WIDE_HEIGHT);
    gbts::initDisplay(WIDTH, HEIGHT, 0);
  }
  gb.display.setFontSize(fine ? 2 : 1);
  gb.display.setTextWrap(false);
}

// === view/drawing.ts ============================================================================

// Boxes, text and icons laid out on 80x64 pixels in either mode of the display.

constexpr int32_t LETTER_WIDTH = 4;
// A line of text with a pixel above and below.
constexpr int32_t LINE_HEIGHT = 7;
constexpr int32_t MARGIN = 1;
// Where right-aligned text ends. A letter's last column is blank.
constexpr int32_t RIGHT_EDGE = WIDTH;

// An icon is a byte a row, with its left pixel in the high bit.
static const uint8_t LEFT_ARROW[5] = {0x20, 0x60, 0xe0, 0x60, 0x20};
static const uint8_t RIGHT_ARROW[5] = {0x80, 0xc0, 0xe0, 0xc0, 0x80};
static const uint8_t SIDEWAYS_ARROWS[5] = {0x28, 0x6c, 0xee, 0x6c, 0x28};
static const uint8_t UPRIGHT_ARROWS[5] = {0x20, 0x70, 0x00, 0x70, 0x20};

static void fillWithPen(uint32_t x, uint32_t y, int32_t width, uint32_t height) {
  if (isFine) {
    gbts::fillRect(gb.display, 2 * x, 2 * y, 2 * width, 2 * height);
  } else {
    gbts::fillRect(gb.display, x, y, width, height);
  }
}

static void fillBox(uint32_t x, uint32_t y, int32_t width, uint32_t height, Color color) {
  gb.display.setColor(color);
  fillWithPen(x, y, width, height);
}

static void drawIcon(int32_t x, int32_t y, const uint8_t* icon, Color color) {
  gb.display.setColor(color);
  for (int32_t row = 0; row < 5; row++) {
    for (int32_t column = 0; column < 8; column++) {
      if (((icon[row] << column) & 0x80) != 0) fillWithPen(x + column, y + row, 1, 1);
    }
  }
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
  gb.display.setCursor(isFine ? 2 * x : x, isFine ? 2 * y : y);
}

static void printAt(int32_t x, int32_t y, const char* text, Color color) {
  penAt(x, y, color);
  gbts::print(text);
}

// A line of text on a bar across the screen. More can be printed after it.
static void drawBar(int32_t top, const char* text, Color color) {
  game::fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  game::printAt(MARGIN, top + 1, text, color);
}

static void printRight(int32_t y, const char* text, Color color) {
  game::printAt(RIGHT_EDGE - textWidth(text), y, text, color);
}

// Where something that wide starts when it is centred.
static int32_t centred(int32_t width) {
  return (WIDTH - width + 1) >> 1;
}

static void printCentred(int32_t y, const char* text, Color color) {
  game::printAt(centred(textWidth(text)), y, text, color);
}

// Prints a label and a number after it, such as "Period 30".
static void printFigure(int32_t x, int32_t y, const char* label, int32_t value, Color color) {
  game::printAt(x, y, label, color);
  gbts::print(value);
}

// === view/motion.ts =============================================================================

// A spaceship's speed, as a share of c, which is one cell a generation.

static int32_t greatestDivisor(int32_t a, int32_t b) {
  int32_t divisor = a;
  for (int32_t rest = b; rest != 0;) {
    const int32_t next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return divisor;
}

// Prints it where the pen is, as in "c/4 diagonal", "2c/7 orthogonal" or "(2,1)c/6 oblique".
static void printMotion(int32_t dx, int32_t dy, int32_t period) {
  const int32_t far = gbts::maximum(gbts::absolute(dx), gbts::absolute(dy));
  const int32_t near = gbts::minimum(gbts::absolute(dx), gbts::absolute(dy));
  const int32_t divisor = greatestDivisor(greatestDivisor(period, far), near);
  const int32_t distance = far / divisor;
  const bool isOblique = near != 0 && near != far;
  if (isOblique) {
    gbts::print("(", distance, ",", near / divisor, ")");
  } else if (distance > 1) {
    gbts::print(distance);
  }
  gbts::print("c");
  if (period > divisor) gbts::print("/", period / divisor);
  if (isOblique) {
    gbts::print(" oblique");
  } else {
    gbts::print(near == 0 ? " orthogonal" : " diagonal");
  }
}

// === view/counters.ts ===========================================================================

// What is known about the run, drawn over the grid.

constexpr int32_t GRAPH_HEIGHT = 14;
constexpr int32_t BAR_WIDTH = 2;

// The generation and the population, on the top line.
static void drawCounters() {
  const int32_t count = population();
  const bool roomy = numberWidth(world.generation) + numberWidth(count) <= textWidth("0123456789");
  const char* const label = roomy ? "Pop " : "P ";
  drawBar(0, roomy ? tr("Gen ", "Gén ") : "G ", WHITE);
  gbts::print(world.generation);
  printFigure(RIGHT_EDGE - textWidth(label) - numberWidth(count), 1, label, count, VALUE);
}

// How many of `drawOutcome` and `drawOutcomeDetail` have something to say.
static int32_t outcomeLines() {
  if (outcome() == Outcome::None) return 0;
  return outcome() == Outcome::Repeats ? 1 : 2;
}

// Says that the run is a spaceship, has died out, gone still or become periodic, if so.
static void drawOutcome(int32_t top) {
  if (outcome() == Outcome::None) return;
  drawBar(top, TEXT, KEY);
  if (outcome() == Outcome::Ship) {
    printMotion(ship.dx, ship.dy, ship.period);
  } else if (period_cycle.period > 1) {
    gbts::print(tr("Period ", "Période "), period_cycle.period);
  } else if (population() > 0) {
    gbts::print(tr("Still life", "Tout est stable"));
  } else {
    gbts::print(tr("Died out", "Tout est mort"));
  }
}

static void drawOutcomeDetail(int32_t top) {
  const bool isLateShip = periodAt(world.generation) != 0 && period_cycle.settledAt > 0;
  if (outcome() == Outcome::Ship && !isLateShip) {
    drawBar(top, tr("Ship of period ", "Vaisseau, pér. "), KEY);
    gbts::print(ship.period);
  } else if (outcomeLines() == 2) {
    drawBar(top, tr("Settled at ", "Dès gén. "), KEY);
    gbts::print(period_cycle.settledAt);
  }
}

// The latest populations, stretched from the least of them to the greatest.
static void drawGraph() {
  int32_t least = WIDE_WIDTH * WIDE_HEIGHT;
  int32_t greatest = 0;
  for (int32_t i = 0; i < populationCount; i++) {
    least = gbts::minimum(least, populations[i]);
    greatest = gbts::maximum(greatest, populations[i]);
  }
  game::fillBox(0, HEIGHT - GRAPH_HEIGHT, WIDTH, GRAPH_HEIGHT, PANEL);
  const int32_t range = gbts::maximum(greatest - least, GRAPH_HEIGHT - 2);
  for (int32_t i = 0; i < populationCount; i++) {
    const int32_t height = 1 + (populations[i] - least) * (GRAPH_HEIGHT - 2) / range;
    const int32_t x = (GRAPH_LENGTH - populationCount + i) * BAR_WIDTH;
    game::fillBox(x, HEIGHT - height, BAR_WIDTH, height, HIGHLIGHT);
    game::fillBox(x, HEIGHT - height, BAR_WIDTH, 1, VALUE);
  }
}

// === view/cells.ts ==============================================================================

// Draws a part of the world, enlarged or shrunk, on the 80x64 screen.

// In place of a number of pixels a cell: one pixel for a square of four.
constexpr int32_t HALF = 0;

// From this zoom on, a line stays between cells.
constexpr int32_t LINED = 5;

__attribute__((always_inline))
static inline uint32_t pixelsOf(uint32_t count, int32_t zoom) {
  return zoom == HALF ? uint32_t(int32_t(count) >> 1) : count * zoom;
}

static int32_t cells_cellsOf(int32_t pixels, int32_t zoom) {
  return zoom == HALF ? 2 * pixels : pixels / zoom;
}

// Fills a cell, counted from the viewport's corner.
__attribute__((always_inline))
static inline void fillCell(const Viewport* port, uint32_t column, uint32_t row, Color color) {
  const uint32_t x = pixelsOf(column, port->zoom);
  const uint32_t y = port->screenTop + pixelsOf(row, port->zoom);
  uint16_t* const pixels = gb.display._buffer + (y * WIDTH + x);
  if (port->zoom <= 1) {
    pixels[0] = uint16_t(color);
  } else if (port->zoom == 2) {
    pixels[0] = uint16_t(color);
    pixels[1] = uint16_t(color);
    pixels[WIDTH] = uint16_t(color);
    pixels[WIDTH + 1] = uint16_t(color);
  } else {
    const int32_t size = port->zoom >= LINED ? port->zoom - 1 : port->zoom;
    game::fillBox(x, y, size, size, color);
  }
}

// Lights a pixel for each square of cells, 2 to the power of `shift` on a side, that holds a live
// one. It draws the whole width of the world, from row `top` on.
__attribute__((noinline, optimize("O2")))
static void drawShrunk(int32_t x, int32_t y, int32_t top, int32_t rows, int32_t shift) {
  uint16_t* const screen = gb.display._buffer;
  const int32_t side = 1 << shift;
  const Size* const source = world.size;
  const int32_t laneBits = source->laneBits;
  const int32_t width = source->width;
  int32_t merged[4] = {};
  for (int32_t left = 0; left < width; left += side) {
    for (int32_t lane = 0; lane < 1 << laneBits; lane++) {
      merged[lane] = 0;
      for (int32_t k = left; k < left + side; k++) merged[lane] |= memory[(k << laneBits) + lane];
    }
    for (int32_t band = 0; band < rows; band += 32) {
      int32_t strip = stripAt(merged, world.size, false, 0, top + band);
      if (rows - band < 32) strip &= ~(uint32_t(-1) << ((rows - band) & 31));
      int32_t pixel = (y + (band >> shift)) * WIDTH + x + (left >> shift);
      for (; strip != 0; strip = uint32_t(strip) >> side, pixel += WIDTH) {
        if ((strip & ((1 << side) - 1)) != 0) screen[pixel] = uint16_t(VALUE);
      }
    }
  }
}

// The wide world's ages are lost with the screen that held them, so its cells have one colour.
__attribute__((always_inline))
static inline void drawColumn(const Viewport* port, int32_t column, int32_t zoom) {
  const Color* const colors = cellColors();
  const bool wide = isWide();
  const int64_t x = wrapped(port->left + column, world.size->width);
  const uint8_t* const ages = grid[wide ? 0 : uint32_t(x)];
  uint16_t* const pixels = gb.display._buffer + (port->screenTop * WIDTH + column * zoom);
  for (int32_t band = 0; band < port->rows; band += 32) {
    int32_t strip = stripAt(memory, world.size, true, x, port->top + band);
    if (port->rows - band < 32) strip &= ~(uint32_t(-1) << ((port->rows - band) & 31));
    for (int32_t row = band; strip != 0; strip = uint32_t(strip) >> 1, row++) {
      if ((strip & 1) == 0) continue;
      const Color color = wide ? VALUE : colors[ages[(uint32_t(port->top) + row) & (HEIGHT - 1)]];
      if (zoom == 1) {
        pixels[row * WIDTH] = uint16_t(color);
      } else {
        fillCell(port, column, row, color);
      }
    }
  }
}

// One pixel a cell has the most cells to draw, and gets a copy of its own.
__attribute__((noinline, optimize("O2")))
static void drawColumns(const Viewport* port) {
  for (int32_t column = 0; column < port->columns; column++) {
    if (port->zoom == 1) {
      drawColumn(port, column, 1);
    } else {
      drawColumn(port, column, port->zoom);
    }
  }
}

static void drawCells(const Viewport* port) {
  const int32_t zoom = port->zoom;
  const int32_t screenTop = port->screenTop;
  const int32_t columns = port->columns;
  const int32_t rows = port->rows;
  const uint32_t height = pixelsOf(rows, zoom);
  game::fillBox(0, screenTop, WIDTH, height, BLACK);
  if (zoom == HALF) {
    drawShrunk(0, screenTop, port->top, rows, 1);
    return;
  }
  for (int32_t k = 1; zoom >= LINED && k <= columns; k++) {
    game::fillBox(k * zoom - 1, screenTop, 1, height, FAINT);
    if (k <= rows) game::fillBox(0, screenTop + k * zoom - 1, WIDTH, 1, FAINT);
  }
  drawColumns(port);
}

// === view/grid.ts ===============================================================================

// The running world on the screen. The whole narrow one is painted only when something else has
// been there: from one generation to the next, its ages keep the pixels up to date.

// Whether the screen may hold anything but the narrow world's cells.
static bool isStale = true;

// Call it after changing cells without painting them.
static void repaintGrid() {
  isStale = true;
}

__attribute__((noinline, optimize("O2")))
static void paintGrid() {
  uint16_t* const screen = gb.display._buffer;
  const Color* const colors = cellColors();
  for (int32_t x = 0; x < WIDTH; x++) {
    const uint8_t* const ages = grid[x];
    for (int32_t y = 0; y < HEIGHT; y++) screen[y * WIDTH + x] = uint16_t(colors[ages[y]]);
  }
}

static void drawWorld() {
  useFine(isWide() && !isZoomed());
  if (isFine) {
    paintWide();
  } else if (isZoomed()) {
    drawCells(&sight);
  } else if (isStale) {
    paintGrid();
  }
  isStale = isFine || isZoomed();
}

// Call it before drawing over that many rows of the layout, at the top and at the bottom.
static void coverWorld(int32_t top, int32_t bottom) {
  isStale = true;
  if (isFine) coverAges(2 * top, WIDE_HEIGHT - 2 * bottom);
}

// Call it before the cells can change, to get back the ages that were drawn over.
static void uncoverWorld() {
  if (isFine) uncoverAges();
}

// === view/hints.ts ==============================================================================

// Lines that say what the buttons do.

enum class Key : uint8_t {
  A = 0,
  B = 1,
  Menu = 2,
  Sideways = 3,
  Upright = 4,
  Left = 5,
};

static const char* const KEY_NAMES[3] = {"A", "B", "MENU"};
constexpr int32_t GAP = 2;

// The top of the last line of the screen.
constexpr int32_t FOOTER = HEIGHT - LINE_HEIGHT;

static int32_t keyWidth(Key key) {
  if (key == Key::Sideways) return 8 + GAP;
  if (key == Key::Upright || key == Key::Left) return 4 + GAP;
  return textWidth(KEY_NAMES[uint8_t(key)]) + GAP;
}

static void drawHint(int32_t x, int32_t y, Key key, const char* action) {
  if (key == Key::Sideways) {
    drawIcon(x, y, SIDEWAYS_ARROWS, KEY);
  } else if (key == Key::Upright) {
    drawIcon(x - 1, y, UPRIGHT_ARROWS, KEY);
  } else if (key == Key::Left) {
    drawIcon(x, y, LEFT_ARROW, KEY);
  } else {
    game::printAt(x, y, KEY_NAMES[uint8_t(key)], KEY);
  }
  game::printAt(x + keyWidth(key), y, action, WHITE);
}

// Starts a line with a hint on its left.
static void leftHint(int32_t top, Key key, const char* action) {
  game::fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
  drawHint(MARGIN, top + 1, key, action);
}

static void rightHint(int32_t top, Key key, const char* action) {
  drawHint(RIGHT_EDGE - keyWidth(key) - textWidth(action), top + 1, key, action);
}

// The usual last line: one hint, and B to go back.
static void drawFooter(Key key, const char* action) {
  leftHint(FOOTER, key, action);
  rightHint(FOOTER, Key::B, tr("Back", "Retour"));
}

static void drawYesOrNo() {
  leftHint(FOOTER, Key::A, tr("Yes", "Oui"));
  rightHint(FOOTER, Key::B, tr("No", "Non"));
}

// === view/notices.ts ============================================================================

// The lines at the top of the grid: the counters, and a message that stays for a few seconds.

enum class Notice : uint8_t {
  Speed = 0,
  // The counters, and the outcome if there is one.
  Status = 1,
  Drawing = 2,
  // The run has been replaced: see `Change`. From here on, they stay longer.
  Replaced = 3,
  BackedUp = 4,
  NotBackedUp = 5,
  NoCard = 6,
  SettingsDamaged = 7,
  SettingsNewer = 8,
};

// What a replacement says, a line for each flag.
enum class Change : uint8_t {
  Rule = 1,
  Edges = 2,
  // Left brings the previous run back.
  Undoable = 4,
  // And so does the menu, for as long as the player makes no other board.
  Own = 8,
};

constexpr int32_t BRIEF = 50;
constexpr int32_t LONG = 125;

static uint8_t notice = uint8_t(Notice::Speed);
static uint8_t changes = 0;
static uint8_t framesLeft = 0;

static void showNotice(Notice next) {
  if (framesLeft > 0 && notice >= uint8_t(Notice::Replaced) && next == Notice::Status) return;
  notice = uint8_t(next);
  framesLeft = next >= Notice::Replaced ? LONG : BRIEF;
}

// Says what the run that has just begun has changed, if that matters to the player.
static void announceReplacement(int32_t ruleBefore, int32_t edgesBefore) {
  const bool undoable = previous.origin != uint8_t(Origin::None) && !previous.random;
  changes = world.rule != ruleBefore ? uint8_t(Change::Rule) : 0;
  if (world.edges != edgesBefore) changes |= uint8_t(Change::Edges);
  // Browsing from one pattern to the next loses nothing.
  if (undoable && (world.random || previous.origin == uint8_t(Origin::Own))) {
    changes |= uint8_t(Change::Undoable);
  }
  if (undoable && previous.origin == uint8_t(Origin::Own) && changes == uint8_t(Change::Undoable)) {
    changes |= uint8_t(Change::Own);
  }
  if (changes != 0) showNotice(Notice::Replaced);
}

static bool isUndoOffered() {
  return framesLeft > 0 &&
    notice == uint8_t(Notice::Replaced) &&
    (changes & uint8_t(Change::Undoable)) != 0;
}

static void hideNotice() {
  framesLeft = 0;
}

// Whether one is up that the outcome must wait for.
static bool hasLongNotice() {
  return framesLeft > 0 && notice >= uint8_t(Notice::Replaced);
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

static bool isCounting() {
  return settings.counters != uint8_t(Counters::Off);
}

// How many lines `drawTop` will take.
static int32_t topLines() {
  if (framesLeft == 0) return isCounting() ? 1 + gbts::minimum(outcomeLines(), 1) : 0;
  if (notice == uint8_t(Notice::Status)) return 1 + outcomeLines();
  if (notice < uint8_t(Notice::Replaced)) return isCounting() ? 2 : 1;
  if (notice != uint8_t(Notice::Replaced)) return 2;
  return (changes & 1) + ((changes >> 1) & 1) + ((changes >> 2) & 1) + (changes >> 3);
}

static void drawWarning(const char* first, const char* second) {
  drawBar(0, first, WARNING);
  drawBar(LINE_HEIGHT, second, WARNING);
}

static void drawReplaced() {
  int32_t top = 0;
  if ((changes & uint8_t(Change::Rule)) != 0) {
    drawBar(top, ruleLabel(world.rule), VALUE);
    gbts::print(ruleName(world.rule));
    top += LINE_HEIGHT;
  }
  if ((changes & uint8_t(Change::Edges)) != 0) {
    drawBar(top, tr("Edges: ", "Bords : "), VALUE);
    gbts::print(edgesName(world.edges));
    top += LINE_HEIGHT;
  }
  if ((changes & uint8_t(Change::Undoable)) == 0) return;
  leftHint(
    top, Key::Left,
    world.random ? tr("Undo the refill", "Annuler le tirage") : tr("Undo", "Annuler")
  );
  if ((changes & uint8_t(Change::Own)) != 0) {
    drawBar(top + LINE_HEIGHT, tr("or later, in MENU", "ou plus tard : MENU"), DIM);
  }
}

static void drawTop() {
  const bool showing = framesLeft > 0;
  const bool isStatus = showing && notice == uint8_t(Notice::Status);
  if (isStatus || (isCounting() && !hasLongNotice())) drawCounters();
  if (isStatus || (isCounting() && !showing)) drawOutcome(LINE_HEIGHT);
  if (!showing) return;
  const int32_t top = isCounting() ? LINE_HEIGHT : 0;
  switch (notice) {
    case uint8_t(Notice::Speed):
      drawBar(top, tr("Speed ", "Vitesse "), WHITE);
      printSpeed();
      break;
    case uint8_t(Notice::Status):
      drawOutcomeDetail(2 * LINE_HEIGHT);
      break;
    case uint8_t(Notice::Drawing):
      drawBar(top, tr("Paused: B plays", "Pause : B reprend"), WHITE);
      break;
    case uint8_t(Notice::Replaced):
      drawReplaced();
      break;
    case uint8_t(Notice::BackedUp):
      drawBar(0, tr("Old board kept in", "Ancienne grille :"), WHITE);
      drawBar(LINE_HEIGHT, tr("Load → Backup", "Charger → Secours"), VALUE);
      break;
    case uint8_t(Notice::NotBackedUp):
      drawWarning(
        tr("No SD card: the old", "Pas de carte SD :"),
        tr("board is not kept", "ancienne non gardée")
      );
      break;
    case uint8_t(Notice::NoCard):
      drawWarning(
        tr("No SD card:", "Pas de carte SD :"), tr("settings not saved", "réglages non sauvés")
      );
      break;
    case uint8_t(Notice::SettingsDamaged):
      drawWarning(
        tr("Saved settings are", "Les réglages sauvés"), tr("damaged", "sont endommagés")
      );
      break;
    case uint8_t(Notice::SettingsNewer):
      drawWarning(
        tr("Settings are from", "Réglages d'une"), tr("a newer version", "version ultérieure")
      );
      break;
  }
  framesLeft--;
}

// === world/replay.ts ============================================================================

// Life cannot run backwards, so an earlier generation is reached by replaying from a board that
// was kept. The replay is shared out over as many frames as it needs.

// The cycles that a frame gives to the replay; the rest is for drawing.
constexpr int32_t replay_FRAME_BUDGET = 380000;
constexpr int32_t WIDE_FRAME_BUDGET = 440000;
// What the last frame of a wide replay draws beyond the others.
constexpr int32_t WIDE_PAINTING_COST = 250000;
constexpr int32_t AGEING_COST = 14000;
constexpr int32_t AGEING_COST_A_CELL = 45;

constexpr int32_t NEAR = 32;

constexpr int32_t NOT_REPLAYING = -1;

static int32_t origin = 0;
static int32_t target = NOT_REPLAYING;

static bool isReplaying() {
  return target != NOT_REPLAYING;
}

// No age counts further back than this, so the replay follows ages only from here on. The wide
// world's are on the screen, where that would show, so they stay as they are.
static int32_t firstAged() {
  return isWide() ? target : gbts::maximum(0, target - (MAX_AGE - 1));
}

static void beginAgeing() {
  if (isWide()) {
    adoptEdit();
  } else {
    resetAges();
  }
  forgetPopulations();
  recordPopulation(population());
}

// Returns about the cycles that it took.
static int32_t beginReplay(int32_t generation) {
  target = generation;
  origin = latestKept(firstAged());
  // At generation 0 the cells are the start, which is only copied by the first step.
  const int32_t cost = world.generation != 0 ? recallGeneration(origin) : 0;
  if (world.generation == 0) origin = 0;
  world.generation = origin;
  if (origin == firstAged()) beginAgeing();
  return cost;
}

// Call it when the cells are replaced.
static void abandonReplay() {
  target = NOT_REPLAYING;
}

// Once the run repeats, whole periods need no replaying, but for those that leave checkpoints.
static void skipPeriods() {
  const int32_t spare = target - world.generation - 2 * CHECKPOINT_SPACING;
  if (period_cycle.period == 0 ||
      world.generation < period_cycle.observed ||
      spare < period_cycle.period) {
    return;
  }
  world.generation += spare - gbts::remainder<int32_t>(spare, period_cycle.period);
}

// Does one frame's share, of which `spent` cycles are gone.
static void continueReplay(int32_t spent) {
  int32_t budget = (isWide() ? WIDE_FRAME_BUDGET : replay_FRAME_BUDGET) - spent;
  skipPeriods();
  while (world.generation < target) {
    const bool aged = world.generation + 1 >= firstAged();
    if (aged && isWide()) {
      budget -= WIDE_PAINTING_COST;
    } else if (aged) {
      budget -= AGEING_COST + AGEING_COST_A_CELL * population();
    }
    if (budget < stepCost()) return;
    // Far from the target the old checkpoints stay, so that giving up can return to them. The wide
    // world's only one is put where it serves the most steps back.
    const int32_t left = target - world.generation;
    budget -= advance(left <= 2 * CHECKPOINT_SPACING && !(isWide() && left < NEAR));
    if (world.generation == firstAged()) {
      beginAgeing();
    } else if (aged) {
      age(false);
      recordPopulation(population());
    }
  }
  target = NOT_REPLAYING;
}

// Whether the replay has had to start from further back than the checkpoints ever are.
static bool isLongReplay() {
  return isReplaying() && target - origin > (isWide() ? 2 : 4) * CHECKPOINT_SPACING;
}

// From 0 to `full`.
static int32_t replayProgress(int32_t full) {
  const int32_t share = (target - origin) / full + 1;
  if (share > 100) return (world.generation - origin) / share;
  return gbts::truncOfProductOver(
    world.generation - origin, full, gbts::maximum(1, target - origin)
  );
}

// === world/refill.ts ============================================================================

// Random fills. In the narrow world their live cells start with an age from 1 to 3.

constexpr int32_t LOTS = 1 << CHANCE_BITS;
constexpr int32_t LOTS_A_DRAW = 4;

__attribute__((always_inline))
static inline void plant(int32_t x, int32_t y, int32_t age) {
  grid[x][y] = age;
  if (age != 0) memory[2 * x + (y & 1)] |= 1u << ((y >> 1) & 31);
}

// Draws the same random numbers as the tutorial, in the same order.
__attribute__((noinline, optimize("O2")))
static void fillLikeTutorial() {
  for (int32_t y = 0; y < HEIGHT; y++) {
    for (int32_t x = 0; x < WIDTH; x++) {
      plant(x, y, gbts::random(0, 2) == 0 ? gbts::random(1, 4) : 0);
    }
  }
}

// Makes a random number serve several cells, since drawing them is most of a fill's time.
__attribute__((noinline, optimize("O2")))
static void fillQuickly(int32_t livingLots) {
  for (int32_t y = 0; y < HEIGHT; y++) {
    int32_t draw = 0;
    for (int32_t x = 0; x < WIDTH; x++) {
      if (uint32_t(x) % LOTS_A_DRAW == 0) draw = gbts::random(0, 1 << (LOTS_A_DRAW * CHANCE_BITS));
      const int32_t lot = draw & (LOTS - 1);
      draw >>= CHANCE_BITS;
      plant(x, y, lot < livingLots ? 1 + gbts::moduloSmall<3>(lot) : 0);
    }
  }
}

// Starts a random run in the player's world, which a pattern or a soup may have left for a while.
static void refill(bool automatic) {
  const bool wide = settings.wide || wouldLoseOwn(&NARROW);
  const int32_t livingLots = gbts::divideSmall<100>(DENSITIES[settings.density] * LOTS + 50);
  const int32_t rule = settings.rule;
  const int32_t edges = settings.edges;
  beginReplacement(wide ? Origin::Fill : Origin::Kept, wide ? &WIDE : &NARROW, rule, edges, true);
  if (wide) {
    sow(gbts::random(0, 1 << (30 - CHANCE_BITS)) * LOTS + livingLots);
    return;
  }
  // The tutorial has no other density, and never refills by itself.
  if (automatic || settings.density != NORMAL_DENSITY) {
    fillQuickly(livingLots);
  } else {
    fillLikeTutorial();
  }
  adoptGrid();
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

// Goes forwards from the run's start.
static void replayTo(int32_t generation) {
  shown = 0;
  wanted = generation;
}

// Returns to the generation on the screen.
static void cancelRewind() {
  wanted = shown;
  abandonReplay();
}

// Call it when the run is about to be replaced: its cells are no longer to be trusted.
static void abandonRewind() {
  if (isRewinding() && world.generation > 0) world.generation = gbts::maximum(wanted, 1);
  wanted = NONE;
  abandonReplay();
}

// Does one frame's share.
static void continueRewind() {
  continueReplay(isReplaying() ? 0 : beginReplay(wanted));
  if (isReplaying()) return;
  shown = world.generation;
  if (shown == wanted) wanted = NONE;
}

static void drawRewindProgress() {
  coverWorld(0, isLongReplay() ? LINE_HEIGHT + 1 : 1);
  if (isLongReplay()) {
    constexpr int32_t top = HEIGHT - LINE_HEIGHT - 1;
    game::fillBox(0, top, WIDTH, LINE_HEIGHT, PANEL);
    game::printAt(MARGIN, top + 1, tr("Replaying", "Calcul"), WHITE);
    rightHint(top, Key::B, tr("Cancel", "Annuler"));
  }
  game::fillBox(0, HEIGHT - 1, WIDTH, 1, FAINT);
  game::fillBox(0, HEIGHT - 1, replayProgress(WIDTH), 1, VALUE);
}

// === screens/replacing.ts =======================================================================

// The ways in which the player replaces the run, and takes that back.

static void refillGrid(bool automatic) {
  const int32_t rule = world.rule;
  const int32_t edges = world.edges;
  abandonRewind();
  refill(automatic);
  announceReplacement(rule, edges);
  repaintGrid();
}

struct BeforeRecord {
  int32_t rule;
  int32_t edges;
};

// Runs a pattern or a soup alone, under its own laws.
static void startFrom(Origin origin, int32_t seed, const Size* size, int32_t rule, Edges edges) {
  BeforeRecord before = {world.rule, world.edges};
  beginReplacement(origin, size, rule, uint8_t(edges), false);
  sow(seed);
  world.paused = false;
  magnify(1);
  hideNotice();
  announceReplacement(before.rule, before.edges);
  goTo(Screen::Play);
}

// Replays a run that was set aside, up to where it was. Returns whether that takes the grid.
static bool bringBack(const Run* run) {
  abandonRewind();
  const int32_t generation = resume(run);
  hideNotice();
  repaintGrid();
  if (generation > 0) replayTo(generation);
  return generation > 0;
}

// === screens/running.ts =========================================================================

// How the run moves on from frame to frame while the grid is shown.

constexpr int32_t FRAME_RATE = 25;

// The cycles that a frame gives to generations; the rest is for ages and drawing.
constexpr int32_t running_FRAME_BUDGET = 325000;
constexpr int32_t ZOOMED_BUDGET = 200000;
constexpr int32_t WIDE_BUDGET = 380000;
constexpr int32_t COVERED_WIDE_BUDGET = 170000;

// The lights and the sound move on every eighth frame.
constexpr int32_t BEAT_MASK = 7;

constexpr int32_t FRAMES_BEFORE_REFILL = 75;
// Blinkers, toads and beacons.
constexpr int32_t PERIOD_OF_ASH = 2;

// The generations that are owed, in 25ths.
static uint8_t owed = 0;
static uint8_t framesSinceOutcome = 0;

// How many generations this frame takes at the chosen speed. An even number would show blinkers
// standing still, so one of those is left for the next frame.
static int32_t generationsDue() {
  int32_t due = 0;
  int32_t left = owed + SPEEDS[settings.speed];
  for (; left >= FRAME_RATE; left -= FRAME_RATE) due++;
  const int32_t putOff = due > 0 && (due & 1) == 0 ? 1 : 0;
  owed = left + putOff * FRAME_RATE;
  return due - putOff;
}

// Returns about the cycles that it took.
static int32_t followPattern() {
  if (!camera.following) return 0;
  const int32_t cost = camera_follow();
  if (cost >= 0) return cost;
  camera.following = population() > 0;
  return camera.following ? pickFollowed() : 0;
}

static int32_t frameBudget(bool covered) {
  if (isZoomed()) return ZOOMED_BUDGET;
  if (!isWide()) return running_FRAME_BUDGET;
  return covered ? COVERED_WIDE_BUDGET : WIDE_BUDGET;
}

// Takes as many generations as fit, an odd number again, and ages count once for them all. `watched`
// is whether the graph and the outcome may be shown, and `covered` whether anything will be drawn
// over the grid.
static void runGenerations(int32_t count, bool watched, bool covered) {
  if (isFrameFull()) return;
  const bool seeking = watched && isSettlingSought();
  int32_t budget = frameBudget(covered);
  // The search for where the run settled takes what it leaves, or else every other frame.
  const bool isBusy = 2 * count * stepCost() > budget;
  if (count > 0 && !(seeking && (gb.frameCount & 1) == 0 && isBusy)) {
    const bool graphed = isWide() ? settings.counters == uint8_t(Counters::Graph) : watched;
    if (graphed && populationCount == 0) recordPopulation(population());
    for (int32_t done = 1;; done++) {
      const int32_t advanceResult = advance(true);
      const int32_t cost = advanceResult + followPattern();
      budget -= cost;
      if (done == count || budget < int32_t(uint32_t(cost) << (done & 1))) break;
    }
    age(!isStale);
    if (graphed) recordPopulation(population());
  }
  if (seeking && budget >= stepCost()) seekSettling(budget);
}

static void keepBeat(bool audible) {
  if ((gb.frameCount & BEAT_MASK) != 1 || !(settings.lights || settings.sound)) return;
  followPopulation(population(), audible);
}

// A gun, a ship or a pulsar that did not come from a refill is there to be watched.
static bool isOver() {
  const int32_t period = periodAt(world.generation);
  return period != 0 && (world.random || period <= PERIOD_OF_ASH);
}

// Whether a run that is over has been shown long enough.
static bool isTimeToRefill() {
  if (!settings.autoRefill || world.paused || !isOver()) {
    framesSinceOutcome = 0;
    return false;
  }
  if (++framesSinceOutcome <= FRAMES_BEFORE_REFILL) return false;
  framesSinceOutcome = 0;
  return true;
}

// === screens/play.ts ============================================================================

// The grid. Until the player presses something other than A, nothing is drawn
// over it and nothing is heard.

// Hints take one line, and so come as three pages.
constexpr int32_t HINT_PAGE_FRAMES = 25;
constexpr int32_t HINT_FRAMES = 3 * HINT_PAGE_FRAMES;
// They wait for as long as there are this many lines at the top.
constexpr int32_t CROWDED = 3;

// After A has opened the grid, another press so soon is a double tap, and not meant as a refill.
constexpr int32_t DOUBLE_TAP_FRAMES = 15;

// Whether the player has pressed anything but A.
static bool awake = false;
static uint8_t hintFrames = 0;
static uint8_t deafFrames = 0;
// MENU waits for a rewind to end.
static bool menuWanted = false;
static bool isLoaded = false;
static bool isHeld = false;

// Call it when a board comes from the desktop. If it `holds`, the next update takes no step.
static void noteLoad(bool holds) {
  isLoaded = true;
  isHeld = holds;
}

static void reportUnsaved() {
  settings.unsaved = false;
  if (settingsOnCard() == BlobState::NoCard) {
    showNotice(Notice::NoCard);
  } else {
    goTo(Screen::ReplaceSettings);
  }
}

static void enterPlay() {
  repaintGrid();
  fitCamera();
  hintFrames = HINT_FRAMES;
  deafFrames = gb.buttons.pressed(BUTTON_A) ? DOUBLE_TAP_FRAMES : 0;
  if (settings.unsaved) reportUnsaved();
}

// The first press shows the hints. Later ones that change no mode clear them out of the way.
static void wake(bool changesMode) {
  hintFrames = changesMode || !awake ? HINT_FRAMES : 0;
  awake = true;
}

static void changeSpeed(int32_t change) {
  wake(false);
  const uint32_t speed = uint32_t(clamp(settings.speed + change, 0, gbts::lengthOf(SPEEDS) - 1));
  showNotice(Notice::Speed);
  if (speed == uint32_t(settings.speed)) return;
  settings.speed = speed;
  keepSettings();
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
  if (gb.buttons.pressed(BUTTON_LEFT) && isUndoOffered() && canUndoReplacement()) {
    // The run's start is drawn first, and stays on the screen during the replay.
    isHeld = bringBack(&previous);
    pause(true);
    return false;
  }
  const bool back = patient ? gb.buttons.pressed(BUTTON_LEFT) : repeats(BUTTON_LEFT);
  const bool on = patient ? gb.buttons.pressed(BUTTON_RIGHT) : repeats(BUTTON_RIGHT);
  if (back == on) return false;
  pause(true);
  if (on && !isRewinding()) return true;
  rewindBy(back ? 1 : -1);
  return false;
}

static bool play_isCovered();

static void updatePlay() {
  // The wide world's ages begin when its cells are first painted.
  if (isLoaded && isWide()) drawWorld();
  bool held = isHeld;
  isLoaded = false;
  isHeld = false;
  uncoverWorld();
  const bool stepping = readButtons();
  const bool asked = gb.buttons.pressed(BUTTON_A) && deafFrames == 0;
  if (deafFrames > 0) deafFrames--;
  const bool refilling = isTimeToRefill() || asked;
  if (refilling) refillGrid(!asked);
  if (refilling && isWide()) held = true;
  fitCamera();
  if (isRewinding()) {
    if (!isFrameFull() && !isHeld) continueRewind();
    if (!isReplaying()) followPattern();
    repaintGrid();
    return;
  }
  if (menuWanted) {
    menuWanted = false;
    awake = true;
    hideNotice();
    goTo(Screen::Menu);
    return;
  }
  const int32_t due = world.paused ? (stepping ? 1 : 0) : generationsDue();
  const bool watched = awake || settings.counters != uint8_t(Counters::Off);
  if (!held) runGenerations(refilling ? gbts::minimum(due, 1) : due, watched, play_isCovered());
  keepBeat(awake);
  if (awake && !hasLongNotice() && hasNews()) {
    showNotice(Notice::Status);
    chime();
  }
}

static bool play_isCovered() {
  return hintFrames > 0 || topLines() > 0;
}

static void drawHints() {
  hintFrames--;
  if (hintFrames >= 2 * HINT_PAGE_FRAMES) {
    leftHint(FOOTER, Key::B, world.paused ? tr("Play", "Jouer") : "Pause");
    rightHint(FOOTER, Key::Menu, tr("More", "Plus"));
  } else if (hintFrames >= HINT_PAGE_FRAMES) {
    leftHint(FOOTER, Key::Sideways, tr("Step", "Pas"));
    rightHint(FOOTER, Key::Upright, tr("Speed", "Vitesse"));
  } else {
    leftHint(FOOTER, Key::A, tr("Refill at random", "Remplir au hasard"));
  }
}

static void drawOverlays() {
  const int32_t lines = topLines();
  const bool hinting = hintFrames > 0 && lines < CROWDED;
  const bool graphing = !hinting && settings.counters == uint8_t(Counters::Graph);
  coverWorld(lines * LINE_HEIGHT, hinting ? LINE_HEIGHT : graphing ? GRAPH_HEIGHT : 0);
  drawTop();
  if (hinting) drawHints();
  if (graphing) drawGraph();
}

static void drawPlay() {
  // The cells are of some earlier generation, so the last picture stays.
  if (isReplaying()) {
    drawRewindProgress();
    return;
  }
  drawWorld();
  // The wide world's ages must be uncovered for each step back, which would make the lines flash.
  if (play_isCovered() && !(isFine && isRewinding())) drawOverlays();
}

// === census/patch.ts ============================================================================

// A patch is a small piece of the open plane: a word for each of 40 columns, with the top row in
// bit 0. The census lifts objects off the board into patches, and runs them there.

constexpr int32_t PATCH_WIDTH = 40;
constexpr int32_t PATCH_HEIGHT = 32;

// What `measure` found last.
static Box bounds = {0, 0, 0, 0};

// Returns false, and leaves `bounds` alone, if the patch is empty.
__attribute__((noinline, optimize("O2")))
static bool measure(const int32_t* patch) {
  int32_t rows = 0;
  int32_t left = 0;
  int32_t right = 0;
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    if (patch[x] == 0) continue;
    if (rows == 0) left = x;
    right = x;
    rows |= patch[x];
  }
  if (rows != 0) placeBox(&bounds, left, firstBit(rows), right, lastBit(rows));
  return rows != 0;
}

// Whether what was measured would fit with that many empty lines on every side.
static bool leavesMargin(int32_t margin) {
  const bool fitsAcross = bounds.right - bounds.left + 2 * margin < PATCH_WIDTH;
  return fitsAcross && bounds.bottom - bounds.top + 2 * margin < PATCH_HEIGHT;
}

static void copyPatch(int32_t* to, const int32_t* from) {
  for (int32_t x = 0; x < PATCH_WIDTH; x++) to[x] = from[x];
}

static void subtract(int32_t* from, const int32_t* cells) {
  for (int32_t x = 0; x < PATCH_WIDTH; x++) from[x] &= ~cells[x];
}

static bool isSamePatch(const int32_t* a, const int32_t* b) {
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    if (a[x] != b[x]) return false;
  }
  return true;
}

static int32_t populationOf(const int32_t* patch) {
  int32_t count = 0;
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    if (patch[x] != 0) count += countBits(patch[x]);
  }
  return count;
}

__attribute__((noinline, optimize("O2")))
static void shift(int32_t* patch, int32_t dx, int32_t dy) {
  if (dx == 0 && dy == 0) return;
  for (int32_t k = 0; k < PATCH_WIDTH; k++) {
    const int32_t x = dx > 0 ? PATCH_WIDTH - 1 - k : k;
    const int32_t column = x - dx >= 0 && x - dx < PATCH_WIDTH ? patch[x - dx] : 0;
    patch[x] = dy >= 0 ? uint32_t(column) << (dy & 31) : uint32_t(column) >> (-uint32_t(dy) & 31);
  }
}

// Moves what was measured to where a step has just room: one line from the top left corner.
static void moveToCorner(int32_t* patch) {
  shift(patch, 1 - bounds.left, 1 - bounds.top);
}

// Leaves `to` with only the first cell of `from`: the top one of its leftmost column.
static void takeFirstCell(gbts::Span<int32_t> to, const int32_t* from) {
  gbts::fill(to.data, 0, 0, PATCH_WIDTH);
  int32_t x = 0;
  while (from[x] == 0) x++;
  to[x] = 1u << (firstBit(from[x]) & 31);
}

// Adds the cells of `source` that can be reached in hops of 1 or, if `far`, 2. Returns about
// the cycles that it took.
__attribute__((noinline, optimize("O2")))
static int32_t flood(int32_t* patch, const int32_t* source, bool far) {
  const int32_t reach = far ? 2 : 1;
  int32_t cost = 0;
  for (bool grew = true; grew; cost += 20 * PATCH_WIDTH) {
    grew = false;
    for (int32_t x = 0; x < PATCH_WIDTH; x++) {
      if (source[x] == patch[x]) continue;
      cost += 100;
      int32_t near = 0;
      const int32_t last = gbts::minimum(x + reach, PATCH_WIDTH - 1);
      for (int32_t k = gbts::maximum(x - reach, 0); k <= last; k++) near |= patch[k];
      while (near != 0) {
        near |= (uint32_t(near) << 1) | (uint32_t(near) >> 1);
        if (far) near |= (uint32_t(near) << 1) | (uint32_t(near) >> 1);
        near &= source[x] & ~patch[x];
        patch[x] |= near;
        if (near != 0) grew = true;
        cost += 40;
      }
    }
  }
  return cost;
}

// Adds the cells of `source` that it lacks and that lie nearest to a box, up to `farthest` away.
static bool addNearest(int32_t* patch, const int32_t* source, const Box* box, int32_t farthest) {
  bool added = false;
  for (int32_t distance = 0; distance <= farthest && !added; distance++) {
    const int32_t top = gbts::maximum(box->top - distance, 0);
    const int32_t bottom = gbts::minimum(box->bottom + distance, PATCH_HEIGHT - 1);
    const int32_t rows = top > bottom
      ? 0
      : (uint32_t(-1) << (top & 31)) & ~(uint32_t(-2) << (bottom & 31));
    const int32_t last = gbts::minimum(box->right + distance, PATCH_WIDTH - 1);
    for (int32_t x = gbts::maximum(box->left - distance, 0); x <= last; x++) {
      const int32_t near = source[x] & rows & ~patch[x];
      patch[x] |= near;
      if (near != 0) added = true;
    }
  }
  return added;
}

// The patch's outermost lines must be empty.
__attribute__((noinline, optimize("O2")))
static void stepPatch(int32_t* patch, int32_t rule) {
  int32_t west = 0;
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    const int32_t own = patch[x];
    const int32_t east = x + 1 < PATCH_WIDTH ? patch[x + 1] : 0;
    if ((west | own | east) == 0) continue;
    const int32_t ones = sumOf(west, own, east);
    const int32_t twos = carryOf(west, own, east);
    const int32_t below1 = uint32_t(ones) >> 1;
    const int32_t below2 = uint32_t(twos) >> 1;
    patch[x] = nextCells(
      ones, twos, uint32_t(ones) << 1, uint32_t(twos) << 1, below1, below2, own, rule,
      rule == CONWAY
    );
    west = own;
  }
}

// === census/apgcode.ts ==========================================================================

// An apgcode names an object by its cells: the block is xs4_33. After the prefix, each symbol from
// 0 to v is a column of a strip five rows high; w, x and y stand for runs of empty columns, and z
// starts the next strip. Of all phases and turns, the shortest code counts, and then the first.
//
// Here a code is a word that holds its prefix and length, followed by its symbols, four a word.

enum class ObjectKind : uint8_t {
  StillLife = 0,
  Oscillator = 1,
  Spaceship = 2,
};

// In the order of `ObjectKind`.
static const char* const PREFIXES[3] = {"xs", "xp", "xq"};

constexpr int32_t TURN_COUNT = 8;
constexpr int32_t LONGEST_CODE = 127;

constexpr int32_t STRIP_HEIGHT = 5;
constexpr int32_t TWO_EMPTY = 32;
constexpr int32_t THREE_EMPTY = 33;
constexpr int32_t MANY_EMPTY = 34;
constexpr int32_t NEXT_STRIP = 35;

constexpr int32_t apgcode_KIND_SHIFT = 7;
constexpr int32_t FIGURE_SHIFT = 9;
// The first word's higher bits are free for the tally's count.
constexpr int32_t HEAD_BITS = 19;

static int32_t lengthOf(const int32_t* code) {
  return code[0] & LONGEST_CODE;
}

static int32_t kindOf(const int32_t* code) {
  return (code[0] >> apgcode_KIND_SHIFT) & 3;
}

// A still life's population, or else the period.
static int32_t figureOf(const int32_t* code) {
  return (code[0] & ((1 << HEAD_BITS) - 1)) >> FIGURE_SHIFT;
}

static void setPrefix(int32_t* code, ObjectKind kind, int32_t figure) {
  code[0] =
    game::lengthOf(code) |
    (uint8_t(kind) << apgcode_KIND_SHIFT) |
    (uint32_t(figure) << FIGURE_SHIFT);
}

static int32_t wordsOf(const int32_t* code) {
  return 1 + ((game::lengthOf(code) + 3) >> 2);
}

// From 0 to 35, as a digit in base 36.
static int32_t symbolAt(const int32_t* code, int32_t place) {
  return (code[1 + (place >> 2)] >> (24 - 8 * (place & 3))) & 0xff;
}

// A code that reaches `LONGEST_CODE` is cut off there.
static void append(int32_t* code, int32_t symbol) {
  const int32_t place = code[0];
  if (place == LONGEST_CODE) return;
  if ((place & 3) == 0) code[1 + (place >> 2)] = 0;
  code[1 + (place >> 2)] |= uint32_t(symbol) << (24 - 8 * (place & 3));
  code[0] += 1u;
}

static void appendEmpty(int32_t* code, int32_t count) {
  if (count >= 4) append(code, MANY_EMPTY);
  if (count >= 4) {
    append(code, count - 4);
  } else if (count > 1) {
    append(code, count == 2 ? TWO_EMPTY : THREE_EMPTY);
  } else if (count == 1) {
    append(code, 0);
  }
}

// Writes the symbols for a patch that has just been measured, in one of its turns.
__attribute__((noinline, optimize("O2")))
static void encode(int32_t* code, const int32_t* patch, int32_t turn) {
  const int32_t left = bounds.left;
  const int32_t top = bounds.top;
  const int32_t right = bounds.right;
  const int32_t bottom = bounds.bottom;
  const bool transposed = (turn & 4) != 0;
  const int32_t width = transposed ? bottom - top + 1 : right - left + 1;
  const int32_t height = transposed ? right - left + 1 : bottom - top + 1;
  code[0] = 0;
  for (int32_t first = 0; first < height; first += STRIP_HEIGHT) {
    if (first > 0) append(code, NEXT_STRIP);
    int32_t empty = 0;
    for (int32_t column = 0; column < width; column++) {
      int32_t symbol = 0;
      for (int32_t row = gbts::minimum(first + STRIP_HEIGHT, height) - 1; row >= first; row--) {
        const int32_t across = transposed ? row : column;
        const int32_t down = transposed ? column : row;
        const int32_t x = (turn & 1) != 0 ? right - across : left + across;
        const int32_t y = (turn & 2) != 0 ? bottom - down : top + down;
        symbol = 2 * symbol + ((patch[x] >> (y & 31)) & 1);
      }
      if (symbol == 0) {
        empty++;
        continue;
      }
      appendEmpty(code, empty);
      append(code, symbol);
      empty = 0;
    }
  }
}

// Below 0 if the symbols of `a` come first, and 0 if they are the same.
static int32_t compareCodes(const int32_t* a, const int32_t* b) {
  int32_t difference = game::lengthOf(a) - game::lengthOf(b);
  for (int32_t i = 1; difference == 0 && i < wordsOf(a); i++) difference = a[i] - b[i];
  return difference;
}

static void copyCode(int32_t* to, const int32_t* from) {
  for (int32_t i = 0; i < wordsOf(from); i++) to[i] = from[i];
}

// Calls `visit` with each live cell.
static void forEachCellOf(const int32_t* code, void (*visit)(int64_t, int64_t)) {
  int32_t x = 0;
  int32_t y = 0;
  for (int32_t place = 0; place < game::lengthOf(code); place++) {
    const int32_t symbol = symbolAt(code, place);
    if (symbol == NEXT_STRIP) {
      x = 0;
      y += STRIP_HEIGHT;
    } else if (symbol == MANY_EMPTY) {
      x += 4 + symbolAt(code, ++place);
    } else if (symbol >= TWO_EMPTY) {
      x += symbol - TWO_EMPTY + 2;
    } else {
      for (int32_t row = 0; row < STRIP_HEIGHT; row++) {
        if (((symbol >> row) & 1) != 0) visit(x, y + row);
      }
      x++;
    }
  }
}

// === census/names.ts ============================================================================

// The objects that have a name, about in the order of how often Conway's rule leaves them in ash.

struct NamedObject {
  const char* code;
  // At most 16 characters.
  const char* name;
  const char* frenchName;
};

// Saved finds hold places in this table, so a new object goes at its end.
static const NamedObject NAMED_OBJECTS[49] = {
  {"xs4_33", "block", "bloc"},
  {"xp2_7", "blinker", "clignotant"},
  {"xs6_696", "beehive", "ruche"},
  {"xq4_153", "glider", "planeur"},
  {"xs7_2596", "loaf", "pain"},
  {"xs5_253", "boat", "bateau"},
  {"xs6_356", "ship", "navire"},
  {"xs4_252", "tub", "baignoire"},
  {"xs8_6996", "pond", "mare"},
  {"xs7_25ac", "long boat", "long bateau"},
  {"xs12_g8o653z11", "ship-tie", "navires noués"},
  {"xp2_7e", "toad", "crapaud"},
  {"xp2_318c", "beacon", "balise"},
  {"xs6_25a4", "barge", "péniche"},
  {"xs14_g88m952z121", "half-bakery", "double pain"},
  {"xs8_69ic", "mango", "mangue"},
  {"xs7_178c", "eater", "mangeur"},
  {"xq4_6frc", "LWSS", "petit vaisseau"},
  {"xs8_25ak8", "long barge", "longue péniche"},
  {"xs6_39c", "aircraft carrier", "porte-avions"},
  {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar", "pulsar"},
  {"xs14_69bqic", "paperclip", "trombone"},
  {"xq4_27dee6", "MWSS", "vaisseau moyen"},
  {"xs8_35ac", "long ship", "long navire"},
  {"xs9_31ego", "integral sign", "intégrale"},
  {"xs8_3pm", "shillelagh", "gourdin"},
  {"xs10_g8o652z01", "boat-tie", "bateaux noués"},
  {"xs6_bd", "snake", "serpent"},
  {"xs14_g88b96z123", "big S", "grand S"},
  {"xs16_g88m996z1221", "bi-pond", "double mare"},
  {"xs9_178ko", "boat with tail", "bateau à queue"},
  {"xs11_g8o652z11", "boat tie ship", "bateau et navire"},
  {"xs9_4aar", "hat", "chapeau"},
  {"xq4_27deee6", "HWSS", "grand vaisseau"},
  {"xs10_35ako", "very long ship", "très long navire"},
  {"xs9_25ako", "very long boat", "très long bateau"},
  {"xs8_178k8", "tub with tail", "baignoire, queue"},
  {"xs12_raar", "table on table", "table sur table"},
  {"xs18_rhe0ehr", "dead spark coil", "bobine éteinte"},
  {"xs8_312ko", "canoe", "canoë"},
  {"xp15_4r4z4r4", "pentadecathlon", "pentadécathlon"},
  {"xs10_32qr", "block on table", "bloc sur table"},
  {"xs16_69egmiczx1", "scorpion", "scorpion"},
  {"xp2_2a54", "clock", "horloge"},
  {"xs7_3lo", "long snake", "long serpent"},
  {"xp2_rhewehr", "spark coil", "bobine"},
  {"xp2_31ago", "bipole", "bipôle"},
  {"xp8_gk2gb3z11", "figure eight", "huit"},
  {"xp4_37bkic", "mold", "moisissure"},
};

constexpr int32_t UNNAMED = -1;

constexpr int32_t DIGIT_0 = 48;
constexpr int32_t LETTER_A = 97;
constexpr int32_t UNDERSCORE = 95;

constexpr char WIDE_CHARACTERS[][4] = {"→"};

static bool spells(const char* text, const int32_t* code) {
  if (!gbts::isSameText(
      gbts::charAt(text, 1, WIDE_CHARACTERS),
      gbts::charAt(PREFIXES[kindOf(code)], 1, WIDE_CHARACTERS)
    )) {
    return false;
  }
  int32_t at = 2;
  int32_t figure = 0;
  for (; gbts::charCodeAt(text, at) != UNDERSCORE; at++) {
    figure = 10 * figure + gbts::charCodeAt(text, at) - DIGIT_0;
  }
  if (figure != figureOf(code) || gbts::stringLength(text) - ++at != game::lengthOf(code)) {
    return false;
  }
  for (int32_t place = 0; place < game::lengthOf(code); place++) {
    const int32_t symbol = symbolAt(code, place);
    if (gbts::charCodeAt(text, at + place) != symbol + (symbol < 10 ? DIGIT_0 : LETTER_A - 10)) {
      return false;
    }
  }
  return true;
}

// The object's place in `NAMED_OBJECTS`, or `UNNAMED`.
static int32_t findName(const int32_t* code) {
  for (int32_t i = 0; i < gbts::lengthOf(NAMED_OBJECTS); i++) {
    if (spells(NAMED_OBJECTS[i].code, code)) return i;
  }
  return UNNAMED;
}

// === census/finds.ts ============================================================================

// The best soups that the search has seen.

constexpr int32_t FINDS_A_LIST = 5;

// Each is the place in `finds` of that many pairs of a score and a soup's seed, the best first.
enum class List : uint8_t {
  // The score is the generation at which the soup settled.
  Longest = 1,
  // The score is the rarity of an object that it left, and no two are the same.
  Rarest = 11,
};

// The place of the next soup's number.
constexpr int32_t NEXT_SOUP = 0;

// A score of 0 stands for no find. Saves hold these words as they are.
static int32_t finds[21];

constexpr int32_t finds_KIND_SHIFT = 10;

static int32_t scoreOf(List list, int32_t rank) {
  return finds[uint8_t(list) + 2 * rank];
}

static int32_t seedOf(List list, int32_t rank) {
  return finds[uint8_t(list) + 2 * rank + 1];
}

static int32_t countFinds(List list) {
  int32_t count = 0;
  while (count < FINDS_A_LIST && scoreOf(list, count) > 0) count++;
  return count;
}

// Named objects go by their table. Any other is rarer: the larger still life, then the longer period.
static int32_t rarityOf(const int32_t* code) {
  const int32_t place = findName(code);
  return place == UNNAMED ? ((kindOf(code) + 1) << finds_KIND_SHIFT) | figureOf(code) : place + 1;
}

// The place in `NAMED_OBJECTS` that a rarity stands for, or `UNNAMED`.
static int32_t nameOfRarity(int32_t rarity) {
  return rarity >> finds_KIND_SHIFT == 0 ? rarity - 1 : UNNAMED;
}

static int32_t kindOfRarity(int32_t rarity) {
  return (rarity >> finds_KIND_SHIFT) - 1;
}

static int32_t figureOfRarity(int32_t rarity) {
  return rarity & ((1 << finds_KIND_SHIFT) - 1);
}

// Returns whether it has entered the list.
static bool offer(List list, int32_t score, int32_t seed) {
  int32_t rank = 0;
  while (rank < FINDS_A_LIST && scoreOf(list, rank) > score) rank++;
  if (rank == FINDS_A_LIST || scoreOf(list, rank) == score) return false;
  for (int32_t i = uint8_t(list) + 2 * FINDS_A_LIST - 1; i >= uint8_t(list) + 2 * rank + 2; i--) {
    finds[i] = finds[i - 2];
  }
  finds[uint8_t(list) + 2 * rank] = score;
  finds[uint8_t(list) + 2 * rank + 1] = seed;
  return true;
}

// === storage/finds.ts ===========================================================================

// The soup search's finds on the card. Each world has its own, since a soup's fate depends on it.

constexpr int32_t FINDS_AT = 16;

static int32_t block() {
  return FINDS_BLOCK + (isWide() ? 1 : 0);
}

static bool isSeed(int32_t seed) {
  return seed >= 0 && numberOf(seed) < SOUP_COUNT && symmetryOf(seed) < SYMMETRY_COUNT;
}

static bool makeSense() {
  for (int32_t rank = 0; rank < FINDS_A_LIST; rank++) {
    const int32_t rarity = scoreOf(List::Rarest, rank);
    if (!isSeed(seedOf(List::Longest, rank)) || !isSeed(seedOf(List::Rarest, rank))) return false;
    if (nameOfRarity(rarity) >= gbts::lengthOf(NAMED_OBJECTS) ||
        kindOfRarity(rarity) > uint8_t(ObjectKind::Spaceship)) {
      return false;
    }
  }
  return finds[NEXT_SOUP] >= 0 && finds[NEXT_SOUP] < SOUP_COUNT;
}

// Leaves no finds unless those on the card are good.
__attribute__((noinline))
static BlobState loadFinds() {
  uint8_t blob[FINDS_BYTES] = {};
  const BlobState state = readBlob(block(), blob);
  for (int32_t i = 0; i < gbts::lengthOf(finds); i++) finds[i] = readWord(blob, FINDS_AT + 4 * i);
  if (state == BlobState::Good && makeSense()) return state;
  gbts::fill(finds, 0);
  return state == BlobState::Good ? BlobState::Damaged : state;
}

__attribute__((noinline))
static void saveFinds() {
  uint8_t blob[FINDS_BYTES] = {};
  for (int32_t i = 0; i < gbts::lengthOf(finds); i++) writeWord(blob, FINDS_AT + 4 * i, finds[i]);
  seal(blob, CONWAY, uint8_t(Edges::Absorbing), world.size);
  gb.save.set(block(), blob, gbts::lengthOf(blob));
}

// === view/picture.ts ============================================================================

// A pattern, as large as fits, in the middle of a box.

constexpr int32_t FRACTION_BITS = 8;
constexpr int32_t ONE_PIXEL = 1 << FRACTION_BITS;
constexpr int32_t LARGEST_SCALE = 5 * ONE_PIXEL;

// Pixels a cell, in 256ths. Above one it is a whole number.
static uint16_t scale = 0;
static uint8_t left = 0;
static uint8_t top = 0;

static void beginPicture(
  int32_t x, int32_t y, int32_t width, int32_t height, int32_t columns, int32_t rows
) {
  const int32_t across = width * ONE_PIXEL / columns;
  scale = gbts::minimum(
    gbts::minimum(LARGEST_SCALE, across), gbts::truncOfProductOver(height, ONE_PIXEL, rows)
  );
  if (scale > ONE_PIXEL) scale &= -ONE_PIXEL;
  left = x + ((width - ((columns * scale) >> FRACTION_BITS)) >> 1);
  top = y + (int32_t(uint32_t(height) - ((rows * scale) >> FRACTION_BITS)) >> 1);
}

__attribute__((noinline, optimize("O2")))
static void drawPictureCell(int64_t column, int64_t row) {
  const int32_t x = left + (int32_t(uint32_t(column) * scale) >> FRACTION_BITS);
  const int32_t y = top + (int32_t(uint32_t(row) * scale) >> FRACTION_BITS);
  const int32_t pixels = scale >> FRACTION_BITS;
  const int32_t size = pixels > 2 ? pixels - 1 : pixels;
  if (size > 1) {
    game::fillBox(x, y, size, size, VALUE);
  } else {
    gb.display._buffer[y * WIDTH + x] = uint16_t(VALUE);
  }
}

// === view/objects.ts ============================================================================

// The names and pictures of what the census finds.

// In the order of `Symmetry`.
static const char* const SYMMETRY_NAMES[6][2] = {
  {"No symmetry", "Sans symétrie"},
  {"One mirror", "Un miroir"},
  {"Half turn", "Demi-tour"},
  {"Two mirrors", "Deux miroirs"},
  {"Quarter turn", "Quart de tour"},
  {"Four mirrors", "Quatre miroirs"},
};

static const char* symmetryName(int32_t symmetry) {
  return tr(SYMMETRY_NAMES[symmetry][0], SYMMETRY_NAMES[symmetry][1]);
}

// Prints an object's name where the pen is, or else what it is, in 16 characters at most.
static void printRarity(int32_t rarity) {
  const int32_t place = nameOfRarity(rarity);
  const int32_t figure = figureOfRarity(rarity);
  if (place != UNNAMED) {
    gbts::print(tr(NAMED_OBJECTS[place].name, NAMED_OBJECTS[place].frenchName));
  } else if (kindOfRarity(rarity) == uint8_t(ObjectKind::StillLife)) {
    gbts::print(tr("still life ", "stable de "), figure);
  } else if (kindOfRarity(rarity) == uint8_t(ObjectKind::Oscillator)) {
    gbts::print(tr("oscillator p", "oscillateur p"), figure);
  } else {
    gbts::print(tr("spaceship p", "vaisseau p"), figure);
  }
}

static uint8_t width = 0;
static uint8_t height = 0;

static void enclose(int64_t x, int64_t y) {
  width = uint32_t(gbts::maximum64(width, x + 1));
  height = uint32_t(gbts::maximum64(height, y + 1));
}

static void drawObject(const int32_t* code, int32_t left, int32_t top, int32_t side) {
  width = 0;
  height = 0;
  forEachCellOf(code, enclose);
  beginPicture(left, top, side, side, width, height);
  forEachCellOf(code, drawPictureCell);
}

// === view/page.ts ===============================================================================

// The parts of a screen that hides the grid: a title, rows to choose from, and a note below them.

static void beginPage(const char* title) {
  game::fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  game::fillBox(0, LINE_HEIGHT, WIDTH, HEIGHT - LINE_HEIGHT, BLACK);
  game::printAt(MARGIN, 1, title, VALUE);
}

static int32_t rowTop(int32_t row) {
  return LINE_HEIGHT * (row + 1) + 1;
}

static void drawChoice(int32_t x, int32_t top, int32_t width, const char* label, bool chosen) {
  if (chosen) game::fillBox(x, top, width, LINE_HEIGHT, HIGHLIGHT);
  game::printAt(x + MARGIN, top + 1, label, WHITE);
}

static void drawRow(int32_t row, uint32_t chosenRow, const char* label, const char* value) {
  drawChoice(0, rowTop(row), WIDTH, label, uint32_t(row) == chosenRow);
  game::printAt(RIGHT_EDGE - textWidth(value), rowTop(row) + 1, value, VALUE);
}

// Down the right edge, for a list of which `count` rows are in sight, from `first` on.
static void drawScrollBar(int64_t first, int32_t count, int32_t rows) {
  const int32_t length = FOOTER - rowTop(0);
  const uint32_t top = uint32_t(first * length / rows);
  game::fillBox(WIDTH - 2, rowTop(0), 2, length, FAINT);
  game::fillBox(
    WIDTH - 2, rowTop(0) + top, 2, uint32_t((first + count) * length / rows) - top, KEY
  );
}

static const char* onOrOff(bool on) {
  return on ? tr("On", "Oui") : tr("Off", "Non");
}

// Two lines above the footer.
static void drawNote(const char* first, const char* second, Color color) {
  game::printAt(MARGIN, FOOTER - 13, first, color);
  game::printAt(MARGIN, FOOTER - 6, second, color);
}

// A short list in the corner above the footer, over whatever is there.
static void drawPopupRow(
  int32_t row, int32_t rows, int32_t chosenRow, const char* label, int32_t width
) {
  const int32_t top = FOOTER - (rows - row) * LINE_HEIGHT;
  game::fillBox(WIDTH - width, top, width, LINE_HEIGHT, PANEL);
  drawChoice(WIDTH - width, top, width, label, row == chosenRow);
}

// === census/bench.ts ============================================================================

// What the census works on, and with.

struct Bench {
  const Size* size;
  int32_t rule;
  // About the cycles that the census has taken in this frame.
  int32_t spent;
  // Where the corner of `group` lies on the board, while it is being gathered.
  int16_t left;
  int16_t top;
  // The cells of all the objects that are in the tally.
  uint16_t namedCells;
  // No object is run for longer.
  uint8_t longestPeriod;
  bool wraps;
  // Whether the whole board is known to repeat.
  bool settled;
};

static Bench bench = {&NARROW, CONWAY, 0, 0, 0, 0, 0, false, false};

enum class Tray : uint8_t {
  // Cells that lie close together, and are not counted yet.
  Group = 0,
  // Those of them that may be one object.
  Part = 1,
  A = 2,
  B = 3,
  C = 4,
};

constexpr int32_t TRAY_COUNT = 5;

constexpr int32_t CLAIMS_AT = JOURNAL_AT + TRAY_COUNT * PATCH_WIDTH;
constexpr int32_t CLAIM_COUNT = 10;

// The rest of the memory may hold the tally.
constexpr int32_t TALLY_AT = CLAIMS_AT + CLAIM_COUNT;

__attribute__((always_inline))
static inline gbts::Span<int32_t> patchOn(Tray tray) {
  return gbts::spanOf(
    memory + (JOURNAL_AT + uint8_t(tray) * PATCH_WIDTH),
    gbts::lengthOf(memory) - (JOURNAL_AT + uint8_t(tray) * PATCH_WIDTH)
  );
}

// === census/groups.ts ===========================================================================

// Lifts groups off the board. A group is all the cells that can be reached from one in hops of two,
// and it belongs to its first cell: the top one of its leftmost column. So the census needs no
// marks on the board, and the torus's seam is no special case.

// A cell's place is its column times 128, plus its row.
constexpr int32_t PLACE_SHIFT = 7;
constexpr int32_t NOWHERE = -1;

// Cells further apart than this have no neighbour in common.
constexpr int32_t groups_REACH = 2;

// Rows that are looked at together, with `REACH` above and below.
constexpr int32_t BAND = 16;

constexpr int32_t STRIP_COST = 220;
constexpr int32_t SWEEP_COST = 1500;

static uint8_t claimCount = 0;

// The next cell from `place` on, in its column, that has none within reach before it. Only such a
// cell can be the first of a group.
static int32_t nextCandidate(const int32_t* board, int32_t place) {
  const Size* const size = bench.size;
  const bool wraps = bench.wraps;
  const int32_t x = place >> PLACE_SHIFT;
  const int32_t y = place - (uint32_t(x) << PLACE_SHIFT);
  for (int32_t top = y; top < size->height; top += BAND) {
    bench.spent += STRIP_COST;
    const int32_t own = stripAt(board, size, wraps, x, top - groups_REACH);
    if (own == 0) continue;
    bench.spent += 3 * STRIP_COST;
    int32_t before = stripAt(board, size, wraps, x - 1, top - groups_REACH);
    before |= stripAt(board, size, wraps, x - 2, top - groups_REACH);
    before |= (uint32_t(before) << 1) | (uint32_t(before) >> 1);
    before |=
      (uint32_t(before) << 1) |
      (uint32_t(before) >> 1) |
      (uint32_t(own) << 1) |
      (uint32_t(own) << 2);
    const int32_t found = ((own & ~before) >> groups_REACH) & ((1 << BAND) - 1);
    if (found == 0) continue;
    const int32_t row = top + firstBit(found);
    return row < size->height ? int32_t((uint32_t(x) << PLACE_SHIFT) + row) : NOWHERE;
  }
  return NOWHERE;
}

// Puts the group in the middle of its patch, and what the board has there on tray A.
static void lookAround(const int32_t* board) {
  const int32_t dx = (PATCH_WIDTH - 1 - bounds.left - bounds.right) >> 1;
  const int32_t dy = (PATCH_HEIGHT - 1 - bounds.top - bounds.bottom) >> 1;
  shift(patchOn(Tray::Group).data, dx, dy);
  bench.left -= dx;
  bench.top -= dy;
  int32_t* const around = patchOn(Tray::A).data;
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    around[x] = stripAt(board, bench.size, bench.wraps, bench.left + x, bench.top);
  }
  bench.spent += PATCH_WIDTH * STRIP_COST + 2 * SWEEP_COST;
}

// Adds all that is within reach. Returns false if the group outgrows a patch.
static bool groups_complete(const int32_t* board) {
  int32_t* const group = patchOn(Tray::Group).data;
  for (;;) {
    bench.spent += SWEEP_COST + flood(group, patchOn(Tray::A).data, true);
    measure(group);
    if (!leavesMargin(groups_REACH)) return false;
    const bool isInside = bounds.left >= groups_REACH && bounds.right < PATCH_WIDTH - groups_REACH;
    if (isInside && bounds.top >= groups_REACH && bounds.bottom < PATCH_HEIGHT - groups_REACH) {
      return true;
    }
    lookAround(board);
  }
}

static int64_t placeOfFirstCell(const int32_t* patch) {
  measure(patch);
  const uint32_t x = uint32_t(wrapped(bench.left + bounds.left, bench.size->width));
  return int32_t(x << PLACE_SHIFT) +
    wrapped(bench.top + firstBit(patch[bounds.left]), bench.size->height);
}

// Lifts the group that belongs to a cell, if there is one and it fits a patch.
static bool groups_gather(const int32_t* board, int32_t place) {
  const gbts::Span<int32_t> group = patchOn(Tray::Group);
  gbts::fill(group.data, 0, 0, PATCH_WIDTH);
  group[0] = 1;
  bench.left = place >> PLACE_SHIFT;
  bench.top = place & ((1 << PLACE_SHIFT) - 1);
  measure(group.data);
  lookAround(board);
  return groups_complete(board) && uint32_t(placeOfFirstCell(group.data)) == uint32_t(place);
}

// Adds the nearest other groups: a shuttle's blocks are out of its reach for most of its cycle.
static bool widen(const int32_t* board, int32_t farthest) {
  int32_t* const group = patchOn(Tray::Group).data;
  measure(group);
  lookAround(board);
  measure(group);
  bench.spent += (4 + farthest) * SWEEP_COST;
  return addNearest(group, patchOn(Tray::A).data, &bounds, farthest) && groups_complete(board);
}

static void forgetClaims() {
  claimCount = 0;
}

// The first cell of the widened group that has taken in the group at `place`, or `NOWHERE`.
static int32_t claimantOf(int64_t place) {
  for (int32_t i = 0; i < claimCount; i++) {
    const int32_t claim = memory[CLAIMS_AT + i];
    if (claim >> 16 == place) return claim & 0xffff;
  }
  return NOWHERE;
}

// Reserves each group of a widened one for `owner`. Returns false, reserving none, if it cannot.
static bool claim(int32_t owner) {
  int32_t* const rest = patchOn(Tray::B).data;
  const gbts::Span<int32_t> member = patchOn(Tray::C);
  const int32_t countBefore = claimCount;
  copyPatch(rest, patchOn(Tray::Group).data);
  while (measure(rest)) {
    const int64_t place = placeOfFirstCell(rest);
    const int32_t claimant = claimantOf(place);
    if (claimant == NOWHERE && claimCount < CLAIM_COUNT) {
      memory[CLAIMS_AT + claimCount++] = (uint32_t(place) << 16) | owner;
    } else if (claimant != owner) {
      claimCount = countBefore;
      return false;
    }
    takeFirstCell(member, rest);
    bench.spent += 2 * SWEEP_COST + flood(member.data, rest, true);
    subtract(rest, member.data);
  }
  return true;
}

static bool hasClaims() {
  return claimCount > 0;
}

// === census/tally.ts ============================================================================

// What a census has counted: codes one after another, each with its count, and then a word of 0.

constexpr int32_t NO_ENTRY = -1;

static void clearTally(int32_t* tally) {
  tally[0] = 0;
}

static int32_t countAt(const int32_t* tally, int32_t entry) {
  return tally[entry] >> HEAD_BITS;
}

// The first entry is at 0, and the last is followed by one whose count is 0.
static int32_t nextEntry(const int32_t* tally, int32_t entry) {
  return entry + wordsOf(tally + entry);
}

// Returns false if it is of a new kind, and there is no room for that.
static bool addToTally(gbts::Span<int32_t> tally, const int32_t* code) {
  int32_t entry = 0;
  for (; tally[entry] != 0; entry = nextEntry(tally.data, entry)) {
    const bool samePrefix = (tally[entry] & ((1 << HEAD_BITS) - 1)) == code[0];
    if (samePrefix && compareCodes(tally.data + entry, code) == 0) break;
  }
  if (tally[entry] == 0) {
    if (entry + wordsOf(code) >= tally.length) return false;
    copyCode(tally.data + entry, code);
    tally[entry + wordsOf(code)] = 0;
  }
  tally[entry] += uint32_t(1 << HEAD_BITS);
  return true;
}

static int32_t kindsIn(const int32_t* tally) {
  int32_t kinds = 0;
  for (int32_t entry = 0; tally[entry] != 0; entry = nextEntry(tally, entry)) kinds++;
  return kinds;
}

static bool comesBefore(const int32_t* tally, int32_t a, int32_t b) {
  const int32_t lead = countAt(tally, a) - countAt(tally, b);
  return lead > 0 || (lead == 0 && a < b);
}

// Goes through the entries from the commonest on. Start from `NO_ENTRY`, which also ends it.
static int32_t nextCommonest(const int32_t* tally, int32_t after) {
  int32_t best = NO_ENTRY;
  for (int32_t entry = 0; tally[entry] != 0; entry = nextEntry(tally, entry)) {
    if (after != NO_ENTRY && !comesBefore(tally, after, entry)) continue;
    if (best == NO_ENTRY || comesBefore(tally, entry, best)) best = entry;
  }
  return best;
}

// === census/trials.ts ===========================================================================

// Runs patches to learn what they are, a generation at a call, so that the work can be shared out
// over frames. One trial goes on at a time, on trays A to C.

enum class Verdict : uint8_t {
  Pending = 0,
  Yes = 1,
  No = 2,
};

struct Trial {
  // How far the cells on tray A have moved.
  int16_t dx;
  int16_t dy;
  // Once a cycle is found, its period.
  uint8_t generation;
  // The generations that naming has looked at, and the next turn of this one.
  uint8_t phase;
  uint8_t turn;
};

static Trial trial = {0, 0, 0, 0, 0};

constexpr int32_t PATCH_COST = 700;
// No cell of a patch is further from where a ship may have got to.
constexpr int32_t FARTHEST = 300;

static void run(int32_t* patch) {
  stepPatch(patch, bench.rule);
  const int32_t columnCost = bench.rule == CONWAY ? 110 : 330;
  bench.spent += 4 * PATCH_COST + (bounds.right - bounds.left + 3) * columnCost;
}

// Brings tray A back to its corner after a step. Returns false if it is empty or too large.
static bool recentre() {
  int32_t* const running = patchOn(Tray::A).data;
  if (!measure(running) || !leavesMargin(1)) return false;
  trial.dx += bounds.left - 1;
  trial.dy += bounds.top - 1;
  moveToCorner(running);
  return true;
}

static void begin(const int32_t* subject) {
  copyPatch(patchOn(Tray::A).data, subject);
  recentre();
  trial.generation = 0;
  trial.dx = 0;
  trial.dy = 0;
  bench.spent += 6 * PATCH_COST;
}

static void beginCycleTrial(const int32_t* subject) {
  begin(subject);
  copyPatch(patchOn(Tray::B).data, patchOn(Tray::A).data);
}

// Do the cells come back when they run alone, in the same place or in another?
static Verdict continueCycleTrial() {
  run(patchOn(Tray::A).data);
  trial.generation++;
  if (!recentre()) return Verdict::No;
  if (isSamePatch(patchOn(Tray::A).data, patchOn(Tray::B).data)) return Verdict::Yes;
  return trial.generation < bench.longestPeriod ? Verdict::Pending : Verdict::No;
}

// The group must lie in its corner.
static void beginPartTrial() {
  begin(patchOn(Tray::Group).data);
  copyPatch(patchOn(Tray::B).data, patchOn(Tray::Part).data);
  copyPatch(patchOn(Tray::C).data, patchOn(Tray::Group).data);
  subtract(patchOn(Tray::C).data, patchOn(Tray::Part).data);
}

// Adds to the part whatever lay nearest to a cell that has gone wrong.
static Verdict mendPart(int32_t x, int32_t y) {
  placeBox(&bounds, x, y, x, y);
  addNearest(patchOn(Tray::Part).data, patchOn(Tray::Group).data, &bounds, FARTHEST);
  bench.spent += 8 * PATCH_COST + flood(patchOn(Tray::Part).data, patchOn(Tray::Group).data, false);
  return Verdict::No;
}

// Do the part and the rest, each alone, go through the group's cycle as they do together? If not,
// the part grows.
static Verdict continuePartTrial(int32_t period) {
  int32_t* const whole = patchOn(Tray::A).data;
  int32_t* const part = patchOn(Tray::B).data;
  int32_t* const rest = patchOn(Tray::C).data;
  run(whole);
  run(part);
  run(rest);
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    const int32_t wrong = (whole[x] ^ (part[x] | rest[x])) | (part[x] & rest[x]);
    if (wrong != 0) return mendPart(x + trial.dx, firstBit(wrong) + trial.dy);
  }
  recentre();
  moveToCorner(part);
  moveToCorner(rest);
  if (++trial.generation < period) return Verdict::Pending;
  // A spark runs along with its ship, but does not come back by itself.
  const int32_t* const start = patchOn(Tray::Part).data;
  for (int32_t x = 0; x < PATCH_WIDTH; x++) {
    if (part[x] != start[x]) return mendPart(x, firstBit(part[x] ^ start[x]));
  }
  return Verdict::Yes;
}

// Follows a cycle trial that said yes.
static void beginNaming() {
  trial.phase = 0;
  trial.turn = 0;
}

// Tries one more turn of one phase. After the last, adds the object to the tally and says yes.
static Verdict continueNaming(gbts::Span<int32_t> tally) {
  int32_t* const running = patchOn(Tray::A).data;
  int32_t* const best = patchOn(Tray::B).data;
  int32_t* const code = patchOn(Tray::C).data;
  if (trial.turn == 0) measure(running);
  encode(code, running, trial.turn);
  bench.spent += PATCH_COST + 55 * (bounds.right + 1) * (bounds.bottom + 1);
  if (trial.phase + trial.turn == 0 || compareCodes(code, best) < 0) copyCode(best, code);
  if (++trial.turn < TURN_COUNT) return Verdict::Pending;
  trial.turn = 0;
  if (++trial.phase < trial.generation) {
    run(running);
    measure(running);
    moveToCorner(running);
    return Verdict::Pending;
  }
  const int32_t population = populationOf(patchOn(Tray::Part).data);
  if (trial.dx != 0 || trial.dy != 0) {
    setPrefix(best, ObjectKind::Spaceship, trial.generation);
  } else if (trial.generation > 1) {
    setPrefix(best, ObjectKind::Oscillator, trial.generation);
  } else {
    setPrefix(best, ObjectKind::StillLife, population);
  }
  if (game::lengthOf(best) < LONGEST_CODE && addToTally(tally, best)) {
    bench.namedCells += population;
  }
  bench.spent += 4 * PATCH_COST;
  return Verdict::Yes;
}

// === census/census.ts ===========================================================================

// Counts the objects on a board, which it only reads. Each group of cells that comes back when it
// runs alone is split into the smallest parts that do so too, without changing what the others do.
// So a pulsar or a beacon is one object, and a traffic light is four blinkers.

enum class census_Stage : uint8_t {
  Seeking = 0,
  TryingGroup = 1,
  Splitting = 2,
  TryingPart = 3,
  Naming = 4,
  Done = 5,
};

constexpr int32_t LONGEST_PERIOD = 200;
constexpr int32_t FARTHEST_HELPER = 14;
constexpr int32_t MOST_WIDENINGS = 8;

// Most of a board that has not settled never comes back, so the census tries less hard there.
constexpr int32_t LONGEST_PERIOD_UNSETTLED = 30;
constexpr int32_t FARTHEST_HELPER_UNSETTLED = 6;

// In place of a period, for a group that has none: its islands may still be passing each other.
constexpr int32_t LOOSE = 0;

static uint8_t census_stage = uint8_t(census_Stage::Done);
// The first cell of the group in hand.
static uint16_t place = 0;
static uint8_t widenings = 0;
static uint8_t groupPeriod = 0;
static bool recounting = false;

static void startCounting(int32_t* tally) {
  clearTally(tally);
  bench.namedCells = 0;
  place = 0;
  census_stage = uint8_t(census_Stage::Seeking);
}

// `period` is the whole board's, or 0 if it is not known to repeat.
static void beginCensus(
  int32_t* tally, const Size* size, int32_t rule, int32_t edges, int32_t period
) {
  bench.size = size;
  bench.rule = rule;
  bench.wraps = edges == uint8_t(Edges::Torus);
  bench.settled = period != 0;
  bench.longestPeriod = period == 0
    ? LONGEST_PERIOD_UNSETTLED
    : gbts::minimum(period, LONGEST_PERIOD);
  recounting = false;
  forgetClaims();
  startCounting(tally);
}

static void tryGroup() {
  beginCycleTrial(patchOn(Tray::Group).data);
  census_stage = uint8_t(census_Stage::TryingGroup);
}

static void moveOn() {
  place++;
  census_stage = uint8_t(census_Stage::Seeking);
}

static void seek(const int32_t* board, int32_t* tally) {
  if (place >> PLACE_SHIFT == bench.size->width) {
    // A widened group may have taken in others that had been counted already.
    if (hasClaims() && !recounting) {
      startCounting(tally);
    } else {
      census_stage = uint8_t(census_Stage::Done);
    }
    recounting = true;
    return;
  }
  const int32_t candidate = nextCandidate(board, place);
  if (candidate == NOWHERE) {
    place = ((place >> PLACE_SHIFT) + 1) << PLACE_SHIFT;
    return;
  }
  place = candidate;
  widenings = 0;
  const int32_t claimant = claimantOf(place);
  if ((claimant == NOWHERE || claimant == place) && groups_gather(board, place)) {
    tryGroup();
  } else {
    moveOn();
  }
}

static void tryPart() {
  if (groupPeriod == LOOSE || isSamePatch(patchOn(Tray::Part).data, patchOn(Tray::Group).data)) {
    beginCycleTrial(patchOn(Tray::Part).data);
    census_stage = uint8_t(census_Stage::TryingPart);
  } else {
    beginPartTrial();
    census_stage = uint8_t(census_Stage::Splitting);
  }
}

// Starts a part from the group's first island of touching cells.
static void takePart() {
  int32_t* const group = patchOn(Tray::Group).data;
  if (!measure(group)) {
    moveOn();
    return;
  }
  moveToCorner(group);
  takeFirstCell(patchOn(Tray::Part), group);
  bench.spent += 3000 + flood(patchOn(Tray::Part).data, group, false);
  tryPart();
}

static void dropPart() {
  subtract(patchOn(Tray::Group).data, patchOn(Tray::Part).data);
  takePart();
}

static void judgeGroup(const int32_t* board, Verdict verdict) {
  if (verdict == Verdict::Pending) return;
  const bool mayWiden = verdict == Verdict::No && widenings < (bench.settled ? MOST_WIDENINGS : 1);
  if (verdict == Verdict::Yes && (widenings == 0 || claim(place))) {
    groupPeriod = trial.generation;
    takePart();
  } else if (mayWiden &&
      game::widen(board, bench.settled ? FARTHEST_HELPER : FARTHEST_HELPER_UNSETTLED)) {
    widenings++;
    tryGroup();
  } else if (bench.settled && groups_gather(board, place)) {
    groupPeriod = LOOSE;
    takePart();
  } else {
    moveOn();
  }
}

static void judgeSplit(Verdict verdict) {
  if (verdict == Verdict::No) tryPart();
  if (verdict != Verdict::Yes) return;
  beginCycleTrial(patchOn(Tray::Part).data);
  census_stage = uint8_t(census_Stage::TryingPart);
}

// An island of a gun, or of what leans on a wall, may only look like an oscillator for a moment: half
// a pulsar has four lines of three. It is believed if it accounts for the whole board's period.
static bool isLookalike() {
  if (groupPeriod != LOOSE || bench.wraps || trial.dx != 0 || trial.dy != 0) return false;
  return trial.generation > 1 && trial.generation < bench.longestPeriod;
}

static void judgePart(Verdict verdict) {
  if (verdict == Verdict::Pending) return;
  if (verdict == Verdict::No || isLookalike()) {
    dropPart();
    return;
  }
  beginNaming();
  census_stage = uint8_t(census_Stage::Naming);
}

// Works for about `budget` cycles, and returns how many it took.
static int32_t continueCensus(const int32_t* board, gbts::Span<int32_t> tally, int32_t budget) {
  bench.spent = 0;
  while (bench.spent < budget) {
    switch (census_stage) {
      case uint8_t(census_Stage::Seeking):
        seek(board, tally.data);
        break;
      case uint8_t(census_Stage::TryingGroup):
        judgeGroup(board, continueCycleTrial());
        break;
      case uint8_t(census_Stage::Splitting):
        judgeSplit(continuePartTrial(groupPeriod));
        break;
      case uint8_t(census_Stage::TryingPart):
        judgePart(continueCycleTrial());
        break;
      case uint8_t(census_Stage::Naming):
        if (continueNaming(tally) == Verdict::Yes) dropPart();
        break;
      case uint8_t(census_Stage::Done):
        return bench.spent;
    }
  }
  return bench.spent;
}

static bool isCensusDone() {
  return census_stage == uint8_t(census_Stage::Done);
}

// The column that the census has reached.
static int32_t censusColumn() {
  return place >> PLACE_SHIFT;
}

// The cells of whatever is too large, leans on a wall, or is still changing.
static int32_t unnamedCells(const int32_t* board) {
  return countCells(board, bench.size) - bench.namedCells;
}

// === world/search.ts ============================================================================

// Runs one soup after another, under Conway's rule and between absorbing edges, and counts what each
// leaves. The run on the grid waits in the spare board meanwhile.

// No soup of this size is known to last so long, even on an open plane.
constexpr int32_t search_LAST_GENERATION = 60000;
constexpr int32_t SOWING_COST = 100000;
constexpr int32_t NAMING_COST = 12000;

enum class search_Stage : uint8_t {
  Off = 0,
  Sowing = 1,
  Running = 2,
  Counting = 3,
  Judging = 4,
};

static uint8_t search_stage = uint8_t(search_Stage::Off);
static Cycle soupCycle = {0, -1, UNKNOWN, false};
// The next entry of the tally to be judged.
static uint16_t entry = 0;

static void beginSearch() {
  lendWorkspace();
  forgetCheckpoint(Store::Spare);
  keep(Store::Spare);
  search_stage = uint8_t(search_Stage::Sowing);
}

// Brings the run on the grid back. A soup that is half done is the next search's first.
static void endSearch() {
  if (search_stage == uint8_t(search_Stage::Off)) return;
  search_stage = uint8_t(search_Stage::Off);
  recall(Store::Spare);
  resumeObserving();
}

static int32_t soupGeneration() {
  return gbts::maximum(soupCycle.observed, 0);
}

// Works for about `cycles`. Returns whether a list of finds has changed.
static bool continueSearch(int32_t symmetry, int32_t cycles) {
  const gbts::Span<int32_t> tally = gbts::spanOf(
    memory + TALLY_AT, gbts::lengthOf(memory) - TALLY_AT
  );
  const Size* const size = world.size;
  bool changed = false;
  for (int32_t budget = cycles; budget > stepCostUnder(CONWAY);) {
    const int32_t seed = soupSeed(finds[NEXT_SOUP], symmetry);
    if (search_stage == uint8_t(search_Stage::Sowing)) {
      if (budget < SOWING_COST) break;
      budget -= SOWING_COST;
      clearCells();
      sowSoup(memory, size, seed);
      forgetPeriod(&soupCycle);
      observe(memory, size, 0, &soupCycle);
      search_stage = uint8_t(search_Stage::Running);
    } else if (search_stage == uint8_t(search_Stage::Running)) {
      budget -= stepCostUnder(CONWAY) + step(memory, CONWAY, uint8_t(Edges::Absorbing), size);
      observe(memory, size, soupCycle.observed + 1, &soupCycle);
      if (soupCycle.period == 0 && soupCycle.observed < search_LAST_GENERATION) continue;
      beginCensus(tally.data, size, CONWAY, uint8_t(Edges::Absorbing), soupCycle.period);
      search_stage = uint8_t(search_Stage::Counting);
    } else if (search_stage == uint8_t(search_Stage::Counting)) {
      budget -= continueCensus(memory, tally, budget - stepCostUnder(CONWAY));
      entry = 0;
      if (isCensusDone()) search_stage = uint8_t(search_Stage::Judging);
    } else if (tally[entry] != 0) {
      budget -= NAMING_COST;
      if (offer(List::Rarest, rarityOf(tally.data + entry), seed)) changed = true;
      entry = nextEntry(tally.data, entry);
    } else {
      if (soupCycle.settledAt > 0 && offer(List::Longest, soupCycle.settledAt, seed)) {
        changed = true;
      }
      finds[NEXT_SOUP] = gbts::moduloSigned<SOUP_COUNT>(finds[NEXT_SOUP] + 1);
      search_stage = uint8_t(search_Stage::Sowing);
    }
  }
  return changed;
}

// === screens/finds.ts ===========================================================================

// A list of the soup search's finds. A replays one on the grid.

static uint8_t list = uint8_t(List::Longest);

static void showFinds(List wanted) {
  list = uint8_t(wanted);
  goTo(Screen::Finds);
}

static void updateFinds() {
  if (leavesFor(Screen::Soups) || countFinds(List(list)) == 0) return;
  chooseRow(countFinds(List(list)));
  if (!gb.buttons.pressed(BUTTON_A)) return;
  startFrom(Origin::Soup, seedOf(List(list), navigation.row), world.size, CONWAY, Edges::Absorbing);
}

static void drawFinds() {
  const bool longest = list == uint8_t(List::Longest);
  beginPage(
    longest ? tr("Longest-lived", "Les plus longues") : tr("Rarest finds", "Les plus rares")
  );
  if (countFinds(List(list)) == 0) {
    printCentred(29, tr("None yet", "Aucune encore"), WHITE);
    leftHint(FOOTER, Key::B, tr("Back", "Retour"));
    return;
  }
  for (int32_t rank = 0; rank < countFinds(List(list)); rank++) {
    drawChoice(0, rowTop(rank), WIDTH, TEXT, rank == navigation.row);
    if (longest) {
      gbts::print(scoreOf(List(list), rank), tr(" generations", " générations"));
    } else {
      printRarity(scoreOf(List(list), rank));
    }
  }
  const int32_t seed = seedOf(List(list), navigation.row);
  printFigure(MARGIN, FOOTER - 13, tr("Soup ", "Soupe "), numberOf(seed), DIM);
  game::printAt(MARGIN, FOOTER - 6, symmetryName(symmetryOf(seed)), DIM);
  drawFooter(Key::A, tr("Replay", "Revoir"));
}

// === screens/soups.ts ===========================================================================

// The soup search: its menu, and the search at work.

enum class soups_Row : uint8_t {
  Search = 0,
  Symmetry = 1,
  Longest = 2,
  Rarest = 3,
};

constexpr int32_t soups_ROW_COUNT = 4;

constexpr int32_t soups_FRAME_BUDGET = 380000;
// A first search starts at a random soup below this, so that no two players find the same.
constexpr int32_t FIRST_SOUPS = 90000;

constexpr int32_t soups_PICTURE_LEFT = 2;
constexpr int32_t soups_PICTURE_TOP = 9;
constexpr int32_t FIGURES_LEFT = 45;

static uint8_t card = uint8_t(BlobState::Empty);
// The width of the world whose finds are in memory. With no card, they are nowhere else.
static uint8_t loadedWidth = 0;

static void enterSoups() {
  if (loadedWidth == world.size->width) return;
  loadedWidth = world.size->width;
  card = uint8_t(loadFinds());
  if (card != uint8_t(BlobState::Good)) finds[NEXT_SOUP] = gbts::random(0, FIRST_SOUPS);
}

static void updateSoups() {
  if (leavesFor(Screen::Menu)) return;
  chooseRow(soups_ROW_COUNT);
  const bool chosen = gb.buttons.pressed(BUTTON_A);
  const int32_t move = chosen ? 1 : sideways();
  if (navigation.row == uint8_t(soups_Row::Symmetry) && move != 0) {
    settings.symmetry = input_cycle(settings.symmetry, move, SYMMETRY_COUNT);
    keepSettings();
    tick();
  } else if (chosen && navigation.row == uint8_t(soups_Row::Search)) {
    goTo(Screen::Search);
  } else if (chosen) {
    showFinds(navigation.row == uint8_t(soups_Row::Longest) ? List::Longest : List::Rarest);
  }
}

static void soups_explainRow() {
  if (navigation.row == uint8_t(soups_Row::Symmetry)) {
    drawNote(symmetryName(settings.symmetry), TEXT, DIM);
  } else if (card == uint8_t(BlobState::Damaged)) {
    drawNote(
      tr("Damaged finds will", "Trouvailles abimées"), tr("be replaced", "à remplacer"), WARNING
    );
  } else if (card == uint8_t(BlobState::Newer)) {
    drawNote(
      tr("From newer version:", "Version ultérieure"), tr("finds not saved", "Rien ne sera sauvé"),
      WARNING
    );
  } else if (card == uint8_t(BlobState::NoCard)) {
    drawNote(
      tr("No SD card:", "Pas de carte SD :"), tr("finds not saved", "rien ne sera sauvé"), WARNING
    );
  } else if (navigation.row == uint8_t(soups_Row::Search)) {
    drawNote(
      tr("Runs random 16×16", "Essaie des carrés"), tr("squares to the end", "de 16×16 au hasard"),
      DIM
    );
  } else {
    drawNote(tr("The best five, to", "Les cinq meilleures"), tr("watch again", "à revoir"), DIM);
  }
}

// Catagolue's names, in the order of `Symmetry`.
static const char* const SYMMETRY_CODES[6] = {"C1", "D2", "C2", "D4", "C4", "D8"};

static void drawSoups() {
  const int32_t chosen = navigation.row;
  beginPage(tr("Soup search", "Chasse aux soupes"));
  drawRow(uint8_t(soups_Row::Search), chosen, tr("Search", "Chercher"), TEXT);
  drawRow(
    uint8_t(soups_Row::Symmetry), chosen, tr("Symmetry", "Symétrie"),
    SYMMETRY_CODES[settings.symmetry]
  );
  drawRow(uint8_t(soups_Row::Longest), chosen, tr("Longest-lived", "Les plus longues"), "→");
  drawRow(uint8_t(soups_Row::Rarest), chosen, tr("Rarest finds", "Les plus rares"), "→");
  soups_explainRow();
  if (chosen == uint8_t(soups_Row::Symmetry)) {
    drawFooter(Key::Sideways, tr("Change", "Changer"));
  } else {
    drawFooter(Key::A, tr("Choose", "Choisir"));
  }
}

static void keepFinds() {
  if (card == uint8_t(BlobState::Newer) || card == uint8_t(BlobState::NoCard)) return;
  saveFinds();
  card = uint8_t(BlobState::Good);
}

static void enterSearch() {
  beginSearch();
}

// Call it before anything else looks at the cells.
static void stopSearch() {
  endSearch();
  keepFinds();
}

static void updateSearch() {
  if (leavesFor(Screen::Soups)) {
    stopSearch();
  } else if (continueSearch(settings.symmetry, soups_FRAME_BUDGET - 60 * world.size->words)) {
    keepFinds();
    chime();
  }
}

static void drawSearch() {
  beginPage(tr("Soup ", "Soupe "));
  gbts::print(finds[NEXT_SOUP]);
  game::fillBox(
    soups_PICTURE_LEFT - 1, soups_PICTURE_TOP - 1, (WIDTH >> 1) + 2, (HEIGHT >> 1) + 2, FAINT
  );
  game::fillBox(soups_PICTURE_LEFT, soups_PICTURE_TOP, WIDTH >> 1, HEIGHT >> 1, BLACK);
  drawShrunk(soups_PICTURE_LEFT, soups_PICTURE_TOP, 0, world.size->height, world.size->laneBits);
  game::printAt(FIGURES_LEFT, 10, tr("Gen", "Gén"), DIM);
  printFigure(FIGURES_LEFT, 17, TEXT, soupGeneration(), WHITE);
  game::printAt(FIGURES_LEFT, 27, tr("Longest", "Record"), DIM);
  printFigure(FIGURES_LEFT, 34, TEXT, scoreOf(List::Longest, 0), VALUE);
  game::printAt(MARGIN, 44, tr("Rarest", "Le plus rare"), DIM);
  penAt(MARGIN, 51, VALUE);
  if (countFinds(List::Rarest) > 0) printRarity(scoreOf(List::Rarest, 0));
  leftHint(FOOTER, Key::B, tr("Stop", "Arrêter"));
}

// === library/choice.ts ==========================================================================

// The pattern that the library has open, and how it is turned for stamping.

constexpr int32_t PASS_CYCLES = 170000;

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

static bool fitsTheWorld() {
  return turnedWidth() <= world.size->width && turnedHeight() <= world.size->height;
}

// A quarter turn clockwise, or a half turn if the pattern is too long to stand upright.
static void turn() {
  do {
    const bool mirroredX = choice.mirroredX;
    choice.transposed = !choice.transposed;
    choice.mirroredX = !choice.mirroredY;
    choice.mirroredY = mirroredX;
  } while (!fitsTheWorld());
}

static void choice_flip() {
  choice.mirroredX = !choice.mirroredX;
}

// A large pattern takes more than a frame to go through, so its rows are dealt out to passes.
static int32_t passCount() {
  const LibraryPattern* const source = chosenPattern();
  const int32_t width = source->width;
  const int32_t height = source->height;
  const int32_t population = source->population;
  const int32_t cycles = 5 * width * height + 150 * population;
  return 1 + gbts::divide<PASS_CYCLES>(cycles);
}

// Calls `visit` with each live cell of one pass through the pattern as it is turned, counted from
// (left, top).
__attribute__((always_inline))
static inline void forEachCell(
  int32_t left, int32_t top, uint32_t pass, void (*visit)(int64_t, int64_t)
) {
  const LibraryPattern* const source = chosenPattern();
  const int32_t width = source->width;
  const int32_t height = source->height;
  const uint32_t bits = source->bits;
  const int32_t passes = passCount();
  const int32_t stepX = choice.mirroredX ? -1 : 1;
  const int32_t stepY = choice.mirroredY ? -1 : 1;
  const int32_t firstX = choice.mirroredX ? left + turnedWidth() - 1 : left;
  const int32_t firstY = choice.mirroredY ? top + turnedHeight() - 1 : top;
  for (uint32_t row = pass; int32_t(row) < height; row += passes) {
    const uint32_t first = row * width;
    for (int64_t i = first; i < first + width; i = int32_t((uint32_t(i) | 7) + 1)) {
      int64_t column = int64_t(int32_t(i)) - first;
      for (int32_t rest = cellsFrom(bits, int32_t(i), first + width);
           rest != 0;
           rest >>= 1, column++) {
        if ((rest & 1) == 0) continue;
        if (choice.transposed) {
          visit(int32_t(firstX + stepX * row), firstY + stepY * column);
        } else {
          visit(firstX + stepX * column, int32_t(firstY + stepY * row));
        }
      }
    }
  }
}

// === view/zoom.ts ===============================================================================

// The editor's view: part of the grid, enlarged, that scrolls to follow a cursor.

constexpr int32_t VIEW_TOP = LINE_HEIGHT;
constexpr int32_t VIEW_HEIGHT = HEIGHT - 2 * LINE_HEIGHT;

// Pixels a cell. Each divides the view's width and height.
constexpr int32_t CLOSE = 5;
constexpr int32_t MIDDLE = 2;

struct Cursor {
  uint8_t x;
  uint8_t y;
  // The width of the world that it was last in.
  uint8_t worldWidth;
};

static Cursor cursor = {WIDTH >> 1, HEIGHT >> 1, WIDTH};

static Viewport view = {0, 0, WIDTH, VIEW_HEIGHT, 1, VIEW_TOP};

// Scrolls so that at least that many cells show on each side of the cursor.
static void followCursor(int32_t marginX, int32_t marginY) {
  const int32_t x = gbts::minimum(marginX, (view.columns - 1) >> 1);
  const int32_t y = gbts::minimum(marginY, (view.rows - 1) >> 1);
  const int64_t left = clamp(view.left, cursor.x + x + 1 - view.columns, cursor.x - x);
  const int64_t top = clamp(view.top, cursor.y + y + 1 - view.rows, cursor.y - y);
  view.left = uint32_t(clamp(left, 0, world.size->width - view.columns));
  view.top = uint32_t(clamp(top, 0, world.size->height - view.rows));
}

// In a world of another size, the cursor starts in the middle again.
static void setZoom(int32_t zoom) {
  if (cursor.worldWidth != world.size->width) {
    cursor.worldWidth = world.size->width;
    cursor.x = world.size->width >> 1;
    cursor.y = world.size->height >> 1;
  }
  view.zoom = zoom == HALF && !isWide() ? CLOSE : zoom;
  view.columns = cells_cellsOf(WIDTH, view.zoom);
  view.rows = cells_cellsOf(VIEW_HEIGHT, view.zoom);
  followCursor(WIDTH, HEIGHT);
}

// 5, 2, 1, and in the wide world `HALF`.
static void nextZoom() {
  setZoom(view.zoom == HALF ? CLOSE : view.zoom >> 1);
}

// Moves the cursor by the pad, round the edges of a torus.
static void moveCursor() {
  const Size* const source = world.size;
  const int32_t width = source->width;
  const int32_t height = source->height;
  const int32_t x = cursor.x + (repeats(BUTTON_RIGHT) ? 1 : 0) - (repeats(BUTTON_LEFT) ? 1 : 0);
  const int32_t y = cursor.y + (repeats(BUTTON_DOWN) ? 1 : 0) - (repeats(BUTTON_UP) ? 1 : 0);
  cursor.x = wraps() ? uint32_t(wrapped(x, width)) : uint32_t(clamp(x, 0, width - 1));
  cursor.y = wraps() ? uint32_t(wrapped(y, height)) : uint32_t(clamp(y, 0, height - 1));
}

// Puts the cursor on the cell under a pixel, if there is one.
static bool pointCursor(int32_t x, int32_t y) {
  if (y < VIEW_TOP || y >= VIEW_TOP + VIEW_HEIGHT) return false;
  cursor.x = view.left + cells_cellsOf(x, view.zoom);
  cursor.y = view.top + cells_cellsOf(y - VIEW_TOP, view.zoom);
  return true;
}

// Draws the cells in sight, under a line with the cursor's coordinates.
static void drawView() {
  drawCells(&view);
  game::fillBox(0, 0, WIDTH, LINE_HEIGHT, PANEL);
  penAt(MARGIN, 1, WHITE);
  gbts::print("x", cursor.x, " y", cursor.y);
}

__attribute__((always_inline))
static inline Color cursorColor() {
  return (gb.frameCount & 8) == 0 ? CURSOR : CURSOR_BLINK;
}

// A frame round the cursor's cell.
static void drawCursor() {
  const int32_t size = view.zoom == CLOSE ? CLOSE + 1 : gbts::maximum(view.zoom, 1) + 2;
  const uint32_t x = pixelsOf(cursor.x - view.left, view.zoom) - 1;
  const uint32_t y = VIEW_TOP + pixelsOf(cursor.y - view.top, view.zoom) - 1;
  gb.display.setColor(cursorColor());
  gbts::drawRect(gb.display, x, y, size, size);
}

// === world/edits.ts =============================================================================

// The player's changes to the cells, and undo.

static bool strokeIsNew = true;

// Until the next step, undo can go on to the player's run that an edit ends, with its past.
static void keepRunForUndo() {
  if (world.origin != uint8_t(Origin::Own) || world.generation == 0) return;
  setOwnAside();
  releaseOwn();
  copyRun(&previous, &own);
  beginJournal();
}

static void beginEdit() {
  world.origin = uint8_t(Origin::Own);
  world.random = false;
  setEdited(true);
  startRun();
}

static void change(uint32_t x, uint32_t y, int32_t age) {
  setCell(memory, x, y, age != 0, world.size);
  setAge(x, y, age);
}

// One undo takes back all that is drawn from here to the next stroke.
static void beginStroke() {
  strokeIsNew = true;
}

static void drawCell(uint32_t x, uint32_t y, bool alive) {
  if (isAlive(memory, x, y, world.size) == alive) return;
  keepRunForUndo();
  beginEdit();
  journal_note(x | (y << 8) | (ageOf(x, y) << 16) | (strokeIsNew ? STARTS_STROKE : 0));
  strokeIsNew = false;
  change(x, y, alive ? 1 : 0);
}

// Call it before changing many cells, and `adoptEdit` afterwards.
static void beginBoardEdit() {
  beginEdit();
  keep(Store::Spare);
  journal_note(WHOLE_BOARD);
  beginStroke();
}

// Adds to a board that is coming from the desktop.
static void addCell(int32_t x, int32_t y) {
  beginEdit();
  setEdited(false);
  change(x, y, 1);
}

// An empty board is left alone, so that a second press does not spend the undo of the first.
static void clearBoard() {
  if (population() == 0) return;
  if (world.origin == uint8_t(Origin::Own)) setOwnAside();
  beginBoardEdit();
  clearCells();
  adoptEdit();
  world.origin = uint8_t(Origin::Empty);
}

// Returns false if there is no edit left to take back.
static bool undoEdit() {
  if (!hasEntries()) return false;
  beginEdit();
  while (hasEntries()) {
    const int32_t entry = takeLatest();
    if (entry == WHOLE_BOARD) {
      recall(Store::Spare);
      adoptEdit();
      break;
    }
    change(entry & 0xff, (entry >> 8) & 0xff, (entry >> 16) & 0xff);
    if ((entry & STARTS_STROKE) != 0) break;
  }
  return true;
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

// Once the edits are all taken back, it brings back the run that this one replaced.
static void undoOrBuzz() {
  const Size* const size = world.size;
  if (undoEdit()) {
    tick();
  } else if (canUndoReplacement()) {
    tick();
    if (bringBack(&previous) || world.size->words != size->words) goTo(Screen::Play);
  } else {
    buzz();
  }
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

// === screens/stamp.ts ===========================================================================

// A pattern floats over the grid, centred on the cursor, and A adds its cells.

enum class stamp_Tool : uint8_t {
  Turn = 0,
  Flip = 1,
  Undo = 2,
  Zoom = 3,
};

constexpr int32_t stamp_TOOL_COUNT = 4;

constexpr int32_t stamp_SCROLL_MARGIN = 2;

// The passes of a stamp that are still to come, one a frame.
static uint8_t passesLeft = 0;

static int32_t patternLeft() {
  return cursor.x - (turnedWidth() >> 1);
}

static int32_t patternTop() {
  return cursor.y - (turnedHeight() >> 1);
}

// Walls hold the whole pattern in, so that none of it is lost.
static void keepInSight() {
  const int32_t width = turnedWidth();
  const int32_t height = turnedHeight();
  if (!wraps()) {
    cursor.x = uint32_t(clamp(patternLeft(), 0, world.size->width - width)) + (width >> 1);
    cursor.y = uint32_t(clamp(patternTop(), 0, world.size->height - height)) + (height >> 1);
  }
  followCursor((width >> 1) + stamp_SCROLL_MARGIN, (height >> 1) + stamp_SCROLL_MARGIN);
}

static void enterStamp() {
  world.paused = true;
  setZoom(MIDDLE);
  while (view.zoom > (isWide() ? HALF : 1) &&
      (turnedWidth() > view.columns || turnedHeight() > view.rows)) {
    nextZoom();
  }
  keepInSight();
}

// On the torus the pattern may hang over an edge, and comes in at the opposite one.
__attribute__((noinline, optimize("O2")))
static void stampCell(int64_t x, int64_t y) {
  const Size* const size = world.size;
  const uint32_t row = uint32_t(wrapped(y, size->height));
  memory[wordOf(uint32_t(wrapped(x, size->width)), row, size)] |=
    1u << ((int32_t(row) >> size->laneBits) & 31);
}

__attribute__((noinline, optimize("O2")))
static void continueStamp() {
  forEachCell(patternLeft(), patternTop(), --passesLeft, stampCell);
  adoptEdit();
  if (passCount() > 1) overspend(FULL_FRAME);
}

// Call it before anything else looks at the cells.
static void finishStamp() {
  while (passesLeft > 0) continueStamp();
}

static void updateStamp() {
  if (passesLeft > 0) {
    continueStamp();
    return;
  }
  const int32_t tool = chooseTool(stamp_TOOL_COUNT);
  if (tool == uint8_t(stamp_Tool::Turn)) {
    turn();
  } else if (tool == uint8_t(stamp_Tool::Flip)) {
    choice_flip();
  } else if (tool == uint8_t(stamp_Tool::Undo)) {
    undoOrBuzz();
  } else if (tool == uint8_t(stamp_Tool::Zoom)) {
    nextZoom();
  }
  const bool placing = !navigation.popup && navigation.screen == uint8_t(Screen::Stamp);
  if (placing) moveCursor();
  keepInSight();
  if (!placing || !gb.buttons.pressed(BUTTON_A)) return;
  keepRunForUndo();
  beginBoardEdit();
  chime();
  passesLeft = passCount();
  continueStamp();
}

__attribute__((noinline, optimize("O2")))
static void drawFloatingCell(int64_t x, int64_t y) {
  const int64_t column = wrapped(x, world.size->width) - view.left;
  const int64_t row = wrapped(y, world.size->height) - view.top;
  if (column < 0 || column >= view.columns || row < 0 || row >= view.rows) return;
  fillCell(&view, uint32_t(column), uint32_t(row), cursorColor());
}

// A large one shimmers, showing one pass a frame.
__attribute__((noinline, optimize("O2")))
static void drawFloatingPattern() {
  forEachCell(patternLeft(), patternTop(), gb.frameCount % uint32_t(passCount()), drawFloatingCell);
}

static void drawStamp() {
  drawView();
  // While A is down the pattern gives way to the cells that it has just left.
  const bool isStamping =
    passesLeft > 0 || (!navigation.popup && gb.buttons.timeHeld(BUTTON_A) > 0);
  if (!isStamping) drawFloatingPattern();
  drawTool(uint8_t(stamp_Tool::Turn), stamp_TOOL_COUNT, tr("Turn", "Tourner"));
  drawTool(uint8_t(stamp_Tool::Flip), stamp_TOOL_COUNT, tr("Flip", "Miroir"));
  drawTool(uint8_t(stamp_Tool::Undo), stamp_TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(uint8_t(stamp_Tool::Zoom), stamp_TOOL_COUNT, "Zoom");
  drawToolHints(tr("Stamp", "Poser"));
}

// === storage/backup.ts ==========================================================================

// RAM has room for one board of the player's beside the run. Before another takes its place, a
// board that was edited and never saved goes to the card's backup slot.

// It holds a blob, so call it where the stack is shallow.
static void backUpOwn() {
  if (!isOwnUnsaved()) return;
  const bool wide = holdsWideOwn();
  if (wide) swap(Store::Own);
  const int32_t value = wide ? 0 : OWN_AT;
  const bool saved = saveSlot(BACKUP_SLOT, memory + value, &own);
  if (wide) swap(Store::Own);
  releaseOwn();
  showNotice(saved ? Notice::BackedUp : Notice::NotBackedUp);
  overspend(FULL_FRAME);
}

// === desktop/protocol.ts ========================================================================

// The words that the desktop sends to the game's `receive`. Recordings hold them, so a word keeps
// its meaning for good. Each stands alone, and the game ignores any that it does not know.

constexpr int32_t COMMAND_SHIFT = 28;

enum class Command : uint8_t {
  // Empties the board, and sets the rule (bits 0 to 17), the edges (18 and 19) and the wide world
  // (20). With bit 21, the frame shows the board as it came, and takes no step. `Cells` or
  // `WideCells` follow.
  Load = 1,
  // Brings to life up to 16 cells of a row: see `cellsWord`.
  Cells = 2,
  // Draws or erases the cell under a pixel of the 80x64 screen: see `pointWord`.
  Point = 3,
  // Logs `board RULE EDGES`, then a line for each word of the `Board`, all in signed decimals.
  // In the wide world the first word is `wide`.
  Copy = 4,
  // `Cells`, with room for the wide world's places.
  WideCells = 5,
  // `Point`, for a pixel of the 160x128 panel.
  FinePoint = 6,
};

constexpr int32_t CELLS_A_WORD = 16;

constexpr int32_t RULE_MASK = 0x3ffff;
constexpr int32_t EDGES_SHIFT = 18;
constexpr int32_t WIDE_FLAG = 1 << 20;
constexpr int32_t HOLD_FLAG = 1 << 21;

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

static const Size* loadSize(int32_t word_) {
  return (word_ & WIDE_FLAG) != 0 ? &WIDE : &NARROW;
}

static int32_t cellsX(int32_t word_) {
  return (word_ & (commandOf(word_) == uint8_t(Command::WideCells) ? 15 : 7)) << 4;
}

static int32_t cellsY(int32_t word_) {
  return commandOf(word_) == uint8_t(Command::WideCells) ? (word_ >> 4) & 127 : (word_ >> 3) & 63;
}

static int32_t protocol_cellsOf(int32_t word_) {
  return (word_ >> CELLS_SHIFT) & 0xffff;
}

// In the panel's pixels, for both kinds of point.
static int32_t pointX(int32_t word_) {
  return commandOf(word_) == uint8_t(Command::FinePoint)
    ? (word_ >> FINE_X_SHIFT) & 255
    : 2 * (word_ & 127);
}

static int32_t pointY(int32_t word_) {
  return commandOf(word_) == uint8_t(Command::FinePoint)
    ? word_ & 127
    : 2 * ((word_ >> Y_SHIFT) & 63);
}

// === desktop/receive.ts =========================================================================

// The desktop has time to spare, and must not see the cells of a job that is half done.
static void finishJobs() {
  if (navigation.screen == uint8_t(Screen::Search)) {
    stopSearch();
    goTo(Screen::Soups);
  }
  finishStamp();
  uncoverWorld();
  while (isRewinding()) continueRewind();
}

static void receive_load(int32_t word_) {
  if (!isValidRule(word_ & RULE_MASK) || loadEdges(word_) >= EDGES_COUNT) return;
  abandonRewind();
  finishJobs();
  hideNotice();
  // A narrow board would take a wide one's store at once, so this cannot wait for the next frame.
  backUpOwn();
  if (world.origin == uint8_t(Origin::Own)) {
    setOwnAside();
    backUpOwn();
  }
  beginLoading(loadSize(word_), word_ & RULE_MASK, loadEdges(word_));
  releaseOwn();
  resetAges();
  magnify(1);
  world.paused = false;
  noteLoad((word_ & HOLD_FLAG) != 0);
  goTo(Screen::Play);
}

static void addCells(int32_t word_) {
  if (cellsX(word_) >= world.size->width || cellsY(word_) >= world.size->height) return;
  finishJobs();
  for (int32_t k = 0; k < CELLS_A_WORD; k++) {
    if (((protocol_cellsOf(word_) >> k) & 1) != 0) addCell(cellsX(word_) + k, cellsY(word_));
  }
}

// How many cells lie before a pixel of the panel.
static int32_t cellsBefore(int32_t pixel) {
  return sight.zoom == HALF ? pixel : cells_cellsOf(pixel >> 1, sight.zoom);
}

static void point(int32_t word_) {
  const int32_t x = pointX(word_);
  const int32_t y = pointY(word_);
  const bool alive = (word_ & ALIVE_FLAG) != 0;
  if (x >= WIDE_WIDTH) return;
  if ((word_ & FIRST_FLAG) != 0) beginStroke();
  if (navigation.screen == uint8_t(Screen::Play) || navigation.screen == uint8_t(Screen::Look)) {
    finishJobs();
    // Cells drawn one by one would die as fast as they came.
    if (!world.paused) showNotice(Notice::Drawing);
    world.paused = true;
    const Size* const source = world.size;
    const int32_t width = source->width;
    const int32_t height = source->height;
    drawCell(
      uint32_t(wrapped(sight.left + cellsBefore(x), width)),
      uint32_t(wrapped(sight.top + cellsBefore(y), height)), alive
    );
  } else if (navigation.screen == uint8_t(Screen::Editor) &&
      !navigation.popup &&
      pointCursor(x >> 1, y >> 1)) {
    drawCell(cursor.x, cursor.y, alive);
  }
}

static void copy() {
  finishJobs();
  gbts::log(isWide() ? "wide" : "board", " ", world.rule, " ", world.edges);
  for (int32_t i = 0; i < world.size->words; i++) gbts::log(memory[i]);
}

// Takes one word from the desktop: see protocol.ts.
static void obey(int32_t word_) {
  switch (commandOf(word_)) {
    case uint8_t(Command::Load):
      receive_load(word_);
      break;
    case uint8_t(Command::Cells):
    case uint8_t(Command::WideCells):
      addCells(word_);
      break;
    case uint8_t(Command::Point):
    case uint8_t(Command::FinePoint):
      point(word_);
      break;
    case uint8_t(Command::Copy):
      game::copy();
      break;
  }
  repaintGrid();
}

// === screens/census.ts ==========================================================================

// What is on the board, the commonest first.

constexpr int32_t census_FRAME_BUDGET = 270000;
constexpr int32_t census_ROWS_IN_SIGHT = 4;
constexpr int32_t ROW_HEIGHT = 12;
constexpr int32_t FIRST_TOP = 8;
constexpr int32_t TEXT_LEFT = 14;

// Counting and drawing the list do not fit in one frame.
static bool isListed = false;

static gbts::Span<int32_t> tally() {
  return gbts::spanOf(memory + TALLY_AT, gbts::lengthOf(memory) - TALLY_AT);
}

static int32_t rowCount() {
  return kindsIn(tally().data) + (unnamedCells(memory) > 0 ? 1 : 0);
}

static void enterCensus() {
  lendWorkspace();
  beginCensus(tally().data, world.size, world.rule, world.edges, periodAt(world.generation));
  isListed = false;
}

// `navigation.row` is the first row in sight.
static void updateCensus() {
  if (leavesFor(Screen::Menu)) return;
  isListed = isCensusDone();
  if (!isListed) {
    continueCensus(memory, tally(), census_FRAME_BUDGET);
    return;
  }
  const uint32_t first = uint32_t(
    clamp(navigation.row + downwards(), 0, rowCount() - census_ROWS_IN_SIGHT)
  );
  if (first != uint32_t(navigation.row)) tick();
  navigation.row = first;
}

static void drawEntry(int32_t entry, int32_t top) {
  if (entry == NO_ENTRY) {
    game::printAt(5, top + 3, "?", DIM);
    game::printAt(TEXT_LEFT, top, tr("other cells", "autres cellules"), DIM);
    printFigure(TEXT_LEFT, top + 6, "×", unnamedCells(memory), DIM);
    return;
  }
  const gbts::Span<int32_t> tallyResult = tally();
  const int32_t* const code = tallyResult.data + entry;
  drawObject(code, 1, top, ROW_HEIGHT - 1);
  penAt(TEXT_LEFT, top, WHITE);
  printRarity(rarityOf(code));
  printFigure(TEXT_LEFT, top + 6, "×", countAt(tally().data, entry), KEY);
}

static void drawList(int32_t rows) {
  int32_t entry = NO_ENTRY;
  for (int32_t row = 0; row < gbts::minimum(rows, navigation.row + census_ROWS_IN_SIGHT); row++) {
    entry = nextCommonest(tally().data, entry);
    if (row >= navigation.row) drawEntry(entry, FIRST_TOP + (row - navigation.row) * ROW_HEIGHT);
  }
  if (rows == 0) printCentred(29, tr("Nothing lives", "Rien ne vit"), WHITE);
}

static void drawCensus() {
  const int32_t rows = isListed ? rowCount() : 0;
  const bool isFinal = outcome() != Outcome::None;
  beginPage(isFinal ? tr("Census", "Recensement") : tr("Census so far", "Recensement partiel"));
  if (isListed) {
    drawList(rows);
  } else {
    printCentred(25, tr("Counting", "Calcul"), WHITE);
    game::fillBox(0, 34, WIDTH, 1, FAINT);
    game::fillBox(0, 34, censusColumn() >> ((world.size->laneBits - 1) & 31), 1, VALUE);
  }
  if (rows > census_ROWS_IN_SIGHT) {
    drawScrollBar(navigation.row, census_ROWS_IN_SIGHT, rows);
    drawFooter(Key::Upright, tr("More", "Suite"));
  } else {
    leftHint(FOOTER, Key::B, tr("Back", "Retour"));
  }
}

// === screens/editor.ts ==========================================================================

enum class editor_Tool : uint8_t {
  Undo = 0,
  Zoom = 1,
  Clear = 2,
};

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
  return isAlive(memory, cursor.x, cursor.y, world.size);
}

static void useBrush() {
  const int32_t x = cursor.x;
  const int32_t y = cursor.y;
  moveCursor();
  // A mouse moves the cursor too, and the view must hold still under it.
  if (x != cursor.x || y != cursor.y) followCursor(editor_SCROLL_MARGIN, editor_SCROLL_MARGIN);
  if (gb.buttons.pressed(BUTTON_A)) {
    brushIsDown = true;
    brushDraws = !isOnLiveCell();
    beginStroke();
  }
  if (brushIsDown) drawCell(cursor.x, cursor.y, brushDraws);
}

static void updateEditor() {
  const int32_t tool = chooseTool(editor_TOOL_COUNT);
  if (tool == uint8_t(editor_Tool::Undo)) {
    undoOrBuzz();
  } else if (tool == uint8_t(editor_Tool::Zoom)) {
    nextZoom();
  } else if (tool == uint8_t(editor_Tool::Clear)) {
    clearBoard();
  }
  if (navigation.popup || gb.buttons.timeHeld(BUTTON_A) == 0) brushIsDown = false;
  if (!navigation.popup && navigation.screen == uint8_t(Screen::Editor)) useBrush();
}

static void drawEditor() {
  const bool draws = brushIsDown ? brushDraws : !isOnLiveCell();
  drawView();
  drawCursor();
  drawTool(uint8_t(editor_Tool::Undo), editor_TOOL_COUNT, tr("Undo", "Annuler"));
  drawTool(uint8_t(editor_Tool::Zoom), editor_TOOL_COUNT, "Zoom");
  drawTool(uint8_t(editor_Tool::Clear), editor_TOOL_COUNT, tr("Clear", "Vider"));
  drawToolHints(draws ? tr("Draw", "Tracer") : tr("Erase", "Gommer"));
}

// === screens/help.ts ============================================================================

static void drawLine(int32_t row, const char* english, const char* french) {
  game::printAt(MARGIN, rowTop(row) + 2, tr(english, french), WHITE);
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
  game::drawLine(0, "Each cell has 8", "Chaque cellule a 8");
  game::drawLine(1, "neighbours. It is", "voisines. Elle nait");
  game::drawLine(2, "born if 3 of them", "si 3 sont vivantes,");
  game::drawLine(3, "live, and survives", "et survit si 2 ou 3");
  game::drawLine(4, "if 2 or 3 do. If", "le sont. Sinon,");
  game::drawLine(5, "not, it dies.", "elle meurt.");
}

static void explainColors() {
  beginPage(tr("Colours", "Couleurs"));
  for (int32_t age = 1; age <= MAX_AGE; age++) {
    game::fillBox(5 * age - 2, 12, 4, 6, AGE_COLORS[age]);
  }
  game::printAt(MARGIN, 20, tr("Newborn", "Jeune"), DIM);
  printRight(20, tr("Old", "Vieille"), DIM);
  game::drawLine(4, "After a tutorial by", "Tiré du tutoriel de");
  game::drawLine(5, "Stéphane Calderoni", "Stéphane Calderoni");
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

// === view/card.ts ===============================================================================

// A library pattern's picture, and the facts below it.

constexpr int32_t PREVIEW_TOP = 16;
constexpr int32_t PREVIEW_LEFT = 4;
constexpr int32_t LINE_PITCH = 6;

// Of a large pattern it shows only some rows, as so small a picture must anyway.
__attribute__((noinline, optimize("O2")))
static void drawPreview(int32_t bottom) {
  const LibraryPattern* const source = chosenPattern();
  const int32_t width = source->width;
  const int32_t height = source->height;
  const int32_t middle = (PREVIEW_TOP + bottom - 5) >> 1;
  beginPicture(
    PREVIEW_LEFT, PREVIEW_TOP, WIDTH - 2 * PREVIEW_LEFT, bottom - PREVIEW_TOP, width, height
  );
  for (int32_t pass = 0; pass < gbts::minimum(passCount(), 2); pass++) {
    forEachCell(0, 0, pass, drawPictureCell);
  }
  drawIcon(0, middle, LEFT_ARROW, KEY);
  drawIcon(WIDTH - 3, middle, RIGHT_ARROW, KEY);
}

// Prints two numbers with a sign between them, at the right of a line.
static void printPair(int32_t y, int32_t first, const char* sign, int32_t second) {
  penAt(RIGHT_EDGE - numberWidth(first) - LETTER_WIDTH - numberWidth(second), y, DIM);
  gbts::print(first, sign, second);
}

// Each of these draws upwards from `bottom`, and returns the top of what it drew.
static int32_t drawCredit(int32_t bottom) {
  const LibraryPattern* const source = chosenPattern();
  const char* const discoverer = source->discoverer;
  const int32_t year = source->year;
  const bool isLong = textWidth(discoverer) + textWidth(" 1970") > WIDTH;
  int32_t y = bottom;
  if (year != 0) printFigure(RIGHT_EDGE - numberWidth(year), y -= LINE_PITCH, TEXT, year, DIM);
  if (discoverer == TEXT) return y;
  if (year == 0 || isLong) y -= LINE_PITCH;
  game::printAt(MARGIN, y, discoverer, DIM);
  return y;
}

static int32_t drawLifespans(int32_t bottom) {
  const LibraryPattern* const source = chosenPattern();
  const int32_t lifespan = source->lifespan;
  const int32_t lifespanSmall = source->lifespanSmall;
  const int32_t lifespanWide = source->lifespanWide;
  const bool wide = source->wide;
  const bool inWide = wide || isWide();
  const int32_t here = inWide ? lifespanWide : lifespanSmall;
  int32_t y = bottom;
  if (here > 0) {
    printFigure(MARGIN, y -= LINE_PITCH, TEXT, here, DIM);
    gbts::print(tr(" in ", " en "), inWide ? "160×128" : "80×64");
  }
  if (lifespan > 0) {
    printFigure(MARGIN, y -= LINE_PITCH, TEXT, lifespan, DIM);
    gbts::print(tr(" on open plane", " sans bords"));
  }
  return y;
}

static void drawCard() {
  const LibraryPattern* const source = chosenPattern();
  const int32_t period = source->period;
  const int32_t dx = source->dx;
  const int32_t dy = source->dy;
  const int32_t width = source->width;
  const int32_t height = source->height;
  const int32_t belowLifespans = drawCredit(FOOTER);
  int32_t y = drawLifespans(belowLifespans);
  const bool lasts = y < belowLifespans;
  if (period > 0 && (dx != 0 || dy != 0)) {
    penAt(MARGIN, y -= LINE_PITCH, DIM);
    printMotion(dx, dy, period);
  }
  y -= LINE_PITCH;
  if (lasts) {
    game::printAt(MARGIN, y, tr("Lasts", "Dure"), DIM);
  } else if (period > 0) {
    printFigure(MARGIN, y, tr("Period ", "Période "), period, DIM);
  }
  printPair(y, width, "×", height);
  drawPreview(y - 1);
}

// === screens/library.ts =========================================================================

// The patterns, one at a time: up and down go by kind, left and right through them all.

enum class Use : uint8_t {
  Alone = 0,
  Stamp = 1,
};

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

static void library_browse() {
  const int32_t across = sideways();
  const int32_t down = downwards();
  if (across != 0 || down != 0) tick();
  choice.index = input_cycle(choice.index, across, gbts::lengthOf(PATTERNS));
  if (down == 0) return;
  const int32_t end = down > 0 ? lastOfKind(choice.index) : firstOfKind(choice.index);
  choice.index = firstOfKind(input_cycle(end, down, gbts::lengthOf(PATTERNS)));
}

static bool startsWide() {
  return chosenPattern()->wide || isWide();
}

static int32_t ruleAlone() {
  return makeRule(chosenPattern()->birth, chosenPattern()->survival);
}

static Edges edgesAlone() {
  return startsWide() ? chosenPattern()->wideEdges : chosenPattern()->edges;
}

static void startAlone() {
  startFrom(
    Origin::Pattern, choice.index, startsWide() ? &WIDE : world.size, ruleAlone(), edgesAlone()
  );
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
    library_browse();
    navigation.popup = gb.buttons.pressed(BUTTON_A);
  } else if (!gb.buttons.pressed(BUTTON_A)) {
    chooseRow(USE_COUNT);
  } else if (navigation.row == uint8_t(Use::Alone)) {
    startAlone();
  } else if (fitsTheWorld()) {
    goTo(Screen::Stamp);
  } else {
    buzz();
  }
}

// Says, upwards from the list, what the chosen use would change. Returns the top of it all.
static int32_t drawConsequences() {
  int32_t y = FOOTER - USE_COUNT * LINE_HEIGHT;
  if (navigation.row == uint8_t(Use::Stamp)) {
    if (fitsTheWorld()) return y;
    game::printAt(MARGIN, y - 6, tr("Needs world 160×128", "Il faut le 160×128"), WARNING);
    return y - 7;
  }
  if (uint8_t(edgesAlone()) != world.edges) {
    game::printAt(MARGIN, y -= 6, tr("Edges: ", "Bords : "), WARNING);
    gbts::print(edgesName(uint8_t(edgesAlone())));
  }
  if (startsWide() != isWide()) {
    game::printAt(MARGIN, y -= 6, tr("World: 160×128", "Monde : 160×128"), WARNING);
  }
  if (ruleAlone() != world.rule) {
    game::printAt(MARGIN, y -= 6, ruleLabel(ruleAlone()), WARNING);
    gbts::print(ruleName(ruleAlone()));
  }
  return y - 1;
}

static void drawUse(Use use, const char* label) {
  drawPopupRow(uint8_t(use), USE_COUNT, navigation.row, label, WIDTH);
}

static void drawLibrary() {
  const LibraryPattern* const pattern = chosenPattern();
  const int32_t first = firstOfKind(choice.index);
  const int32_t count = lastOfKind(choice.index) - first + 1;
  beginPage(TEXT);
  drawIcon(0, 1, UPRIGHT_ARROWS, KEY);
  game::printAt(
    6, 1, tr(KIND_NAMES[uint8_t(pattern->kind)][0], KIND_NAMES[uint8_t(pattern->kind)][1]), VALUE
  );
  if (count < 100) printPair(1, choice.index - first + 1, "/", count);
  printCentred(
    9,
    gbts::isSameText(pattern->frenchName, TEXT)
      ? pattern->name
      : tr(pattern->name, pattern->frenchName),
    WHITE
  );
  if (navigation.popup) {
    drawPreview(drawConsequences());
    drawUse(Use::Alone, tr("Start it alone", "Le lancer seul"));
    drawUse(Use::Stamp, tr("Stamp on the grid", "Poser sur la grille"));
  } else {
    drawCard();
  }
  drawFooter(Key::A, tr("Choose", "Choisir"));
}

// === screens/look.ts ============================================================================

// The running grid, with the pad and A on the camera. The view stays when B returns to the grid.

static void enterLook() {
  fitCamera();
  if (!isZoomed()) magnify(2);
}

// A tap moves one cell, and holding moves about two pixels a frame.
static int32_t push(Button button) {
  const int32_t frames = gb.buttons.timeHeld(button);
  if (frames <= 4) return frames == 1 ? 1 : 0;
  return camera.magnification <= 2 ? 2 : 1;
}

static void steerCamera() {
  const int32_t dx = push(BUTTON_RIGHT) - push(BUTTON_LEFT);
  const int32_t dy = push(BUTTON_DOWN) - push(BUTTON_UP);
  if (dx != 0 || dy != 0) camera.following = false;
  pan(dx, dy);
  if (gb.buttons.pressed(BUTTON_A)) {
    nextMagnification();
    tick();
  }
  if (!gb.buttons.pressed(BUTTON_MENU)) return;
  if (!isZoomed()) magnify(2);
  camera.following = !camera.following;
  if (camera.following) {
    overspend(2 * pickFollowed());
    followPattern();
  }
  tick();
}

static void updateLook() {
  uncoverWorld();
  repaintGrid();
  if (gb.buttons.pressed(BUTTON_B)) {
    goTo(Screen::Play);
    return;
  }
  steerCamera();
  runGenerations(world.paused ? 0 : generationsDue(), true, true);
  keepBeat(true);
}

static void drawLook() {
  drawWorld();
  coverWorld(LINE_HEIGHT, LINE_HEIGHT);
  leftHint(0, Key::A, "Zoom ×");
  gbts::print(camera.magnification);
  rightHint(0, Key::B, tr("Done", "Fini"));
  leftHint(
    FOOTER, Key::Menu,
    camera.following ? tr("Stop following", "Ne plus suivre") : tr("Follow", "Suivre")
  );
  if (camera.following || !isZoomed()) return;
  rightHint(FOOTER, Key::Sideways, tr("Pan", "Vue"));
  // MENU follows what lies nearest to this mark.
  game::fillBox((WIDTH >> 1) - 2, HEIGHT >> 1, 5, 1, CURSOR);
  game::fillBox(WIDTH >> 1, (HEIGHT >> 1) - 2, 1, 5, CURSOR);
}

// === screens/menu.ts ============================================================================

enum class menu_Row : uint8_t {
  Edit = 0,
  Patterns = 1,
  Restart = 2,
  World = 3,
  Options = 4,
  Slots = 5,
  Look = 6,
  Census = 7,
  Soups = 8,
  OwnBoard = 9,
  Help = 10,
};

static const Screen DESTINATIONS[11] = {
  Screen::Editor,
  Screen::Library,
  Screen::Play,
  Screen::World,
  Screen::Options,
  Screen::Slots,
  Screen::Look,
  Screen::Census,
  Screen::Soups,
  Screen::Play,
  Screen::Help,
};

// In the order of `Row`.
static const char* const LABELS[11][2] = {
  {"Edit cells", "Dessiner"},
  {"Patterns", "Motifs"},
  {"Back to the start", "Revenir au début"},
  {"Rule and world", "Règle et monde"},
  {"Options", "Options"},
  {"Load and save", "Charger, sauver"},
  {"Zoom and follow", "Zoomer, suivre"},
  {"Census", "Recensement"},
  {"Soup search", "Chasse aux soupes"},
  {"Back to my board", "Revenir à ma grille"},
  {"Help", "Aide"},
};

constexpr int32_t menu_ROWS_IN_SIGHT = 7;

static uint8_t lastRow = uint8_t(menu_Row::Edit);

static void enterMenu() {
  navigation.row = lastRow;
}

static void updateMenu() {
  if (leavesFor(Screen::Play)) return;
  chooseRow(gbts::lengthOf(DESTINATIONS));
  lastRow = navigation.row;
  if (!gb.buttons.pressed(BUTTON_A)) return;
  if (lastRow == uint8_t(menu_Row::Restart)) {
    world.paused = true;
    rewindBy(world.generation);
  }
  if (lastRow == uint8_t(menu_Row::OwnBoard) && !canReturnToOwn()) {
    buzz();
    return;
  }
  if (lastRow == uint8_t(menu_Row::OwnBoard)) bringBack(&own);
  goTo(DESTINATIONS[lastRow]);
}

static void drawMenu() {
  beginPage(tr("Game of Life", "Jeu de la vie"));
  const int64_t first = clamp(
    navigation.row - (menu_ROWS_IN_SIGHT >> 1), 0, gbts::lengthOf(LABELS) - menu_ROWS_IN_SIGHT
  );
  for (int32_t line = 0; line < menu_ROWS_IN_SIGHT; line++) {
    const char* const label = tr(
      LABELS[uint32_t(first) + line][0], LABELS[uint32_t(first) + line][1]
    );
    const bool isIdle = uint32_t(first) + line == uint32_t(menu_Row::OwnBoard) && !canReturnToOwn();
    drawRow(line, navigation.row - uint32_t(first), isIdle ? TEXT : label, TEXT);
    if (isIdle) game::printAt(MARGIN, rowTop(line) + 1, label, DIM);
  }
  drawScrollBar(first, menu_ROWS_IN_SIGHT, gbts::lengthOf(LABELS));
  drawFooter(Key::A, tr("Choose", "Choisir"));
}

// === screens/options.ts =========================================================================

enum class options_Row : uint8_t {
  Speed = 0,
  Coloring = 1,
  Counters = 2,
  Lights = 3,
  Sound = 4,
};

constexpr int32_t options_ROW_COUNT = 5;

static void updateOptions() {
  if (leavesFor(Screen::Menu)) return;
  chooseRow(options_ROW_COUNT);
  const int32_t move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move == 0) return;
  switch (navigation.row) {
    case uint8_t(options_Row::Speed):
      settings.speed = input_cycle(settings.speed, move, gbts::lengthOf(SPEEDS));
      break;
    case uint8_t(options_Row::Coloring):
      settings.coloring = input_cycle(settings.coloring, move, COLORING_COUNT);
      adoptColoring();
      break;
    case uint8_t(options_Row::Counters):
      settings.counters = input_cycle(settings.counters, move, COUNTERS_COUNT);
      break;
    case uint8_t(options_Row::Lights):
      switchLights(!settings.lights);
      break;
    case uint8_t(options_Row::Sound):
      settings.sound = !settings.sound;
      break;
  }
  keepSettings();
  tick();
}

static const char* coloringName() {
  if (settings.coloring == uint8_t(Coloring::Age)) return tr("By age", "Par âge");
  return settings.coloring == uint8_t(Coloring::Cycle)
    ? tr("Cycling", "En boucle")
    : tr("Plain", "Unies");
}

static const char* countersName() {
  if (settings.counters == uint8_t(Counters::Off)) return onOrOff(false);
  return settings.counters == uint8_t(Counters::Numbers)
    ? tr("Numbers", "Nombres")
    : tr("Graph", "Courbe");
}

static void explainColoring() {
  if (settings.coloring == uint8_t(Coloring::Plain)) {
    drawNote(tr("Every live cell", "Toutes les cellules"), tr("is green", "sont vertes"), DIM);
  } else if (settings.coloring == uint8_t(Coloring::Age)) {
    drawNote(
      tr("A colour for each", "Une couleur par"), tr("age, up to 15", "âge, jusqu'à 15"), DIM
    );
  } else {
    drawNote(tr("After 15, ages", "Après 15, l'âge"), tr("start again at 1", "repart à 1"), DIM);
  }
}

static void options_explainRow() {
  switch (navigation.row) {
    case uint8_t(options_Row::Speed):
      drawNote(tr("Generations", "Générations"), tr("a second", "par seconde"), DIM);
      break;
    case uint8_t(options_Row::Coloring):
      explainColoring();
      break;
    case uint8_t(options_Row::Counters):
      drawNote(tr("Generation and", "Génération et"), "population", DIM);
      break;
    case uint8_t(options_Row::Lights):
      drawNote(
        tr("They rise with", "Elles montent avec"), tr("the population", "la population"), DIM
      );
      break;
    case uint8_t(options_Row::Sound):
      drawNote(
        tr("Its pitch follows", "Sa hauteur suit"), tr("the population", "la population"), DIM
      );
      break;
  }
}

static void drawOptions() {
  const int32_t chosen = navigation.row;
  beginPage("Options");
  drawRow(uint8_t(options_Row::Speed), chosen, tr("Speed", "Vitesse"), TEXT);
  penAt(RIGHT_EDGE - speedWidth(), rowTop(uint8_t(options_Row::Speed)) + 1, VALUE);
  printSpeed();
  drawRow(uint8_t(options_Row::Coloring), chosen, tr("Colours", "Couleurs"), coloringName());
  drawRow(uint8_t(options_Row::Counters), chosen, tr("Counters", "Compteurs"), countersName());
  drawRow(uint8_t(options_Row::Lights), chosen, tr("Lights", "Lumières"), onOrOff(settings.lights));
  drawRow(uint8_t(options_Row::Sound), chosen, tr("Sound", "Son"), onOrOff(settings.sound));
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
  settings.unsaved = false;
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

// === screens/rule-editor.ts =====================================================================

// Named rules, and a switch for each number of neighbours. The rule takes effect on leaving, so
// looking through the list and coming back to the same rule does not end the run.

enum class rule_editor_Row : uint8_t {
  Name = 0,
  Birth = 1,
  Survival = 2,
};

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
  return row == uint8_t(rule_editor_Row::Birth) ? 1 : 0;
}

static int32_t bitFor(int32_t row, int32_t count) {
  return 1u << ((row == uint8_t(rule_editor_Row::Birth) ? count : SURVIVAL_SHIFT + count) & 31);
}

static void rule_editor_choose(int32_t rule) {
  draft = rule;
  settings.rule = rule;
  keepSettings();
}

static void rule_editor_flip(int32_t bit_) {
  if (findRule(draft ^ bit_) < 0) settings.ownRule = draft ^ bit_;
  rule_editor_choose(draft ^ bit_);
}

// After the named rules come the player's own, and one that a board has brought: or `NO_RULE`.
static int32_t listedRule(int32_t place) {
  if (place < gbts::lengthOf(NAMED_RULES)) return NAMED_RULES[place].rule;
  if (place == gbts::lengthOf(NAMED_RULES)) return settings.ownRule;
  return findRule(world.rule) < 0 && world.rule != settings.ownRule ? world.rule : NO_RULE;
}

static void rule_editor_browse(int32_t move) {
  if (settings.ownRule == NO_RULE && findRule(draft) < 0) settings.ownRule = draft;
  int32_t place = findRule(draft);
  if (place < 0) place = gbts::lengthOf(NAMED_RULES) + (draft == settings.ownRule ? 0 : 1);
  do {
    place = input_cycle(place, move, gbts::lengthOf(NAMED_RULES) + 2);
  } while (listedRule(place) == NO_RULE);
  rule_editor_choose(listedRule(place));
}

static void updateRuleEditor() {
  if (leavesFor(Screen::World)) {
    setLaws(draft, world.edges);
    return;
  }
  chooseRow(rule_editor_ROW_COUNT);
  const int32_t move = sideways();
  if (move != 0) tick();
  if (navigation.row == uint8_t(rule_editor_Row::Name)) {
    if (move != 0) rule_editor_browse(move);
    return;
  }
  const int32_t least = leastCount(navigation.row);
  neighbours =
    least + input_cycle(gbts::maximum(0, neighbours - least), move, rule_editor_COUNTS - least);
  if (gb.buttons.pressed(BUTTON_A)) rule_editor_flip(bitFor(navigation.row, neighbours));
}

static void drawSwitches(rule_editor_Row row, int32_t top, const char* label) {
  game::printAt(2, top, label, DIM);
  const int32_t y = top + LINE_HEIGHT + 1;
  for (int32_t count = leastCount(uint8_t(row)); count < rule_editor_COUNTS; count++) {
    const int32_t x = SWITCHES_LEFT + count * SWITCH_PITCH;
    const bool on = (draft & bitFor(uint8_t(row), count)) != 0;
    if (navigation.row == uint8_t(row) && count == neighbours) {
      game::fillBox(x - 1, y - 1, 9, 9, WHITE);
    }
    game::fillBox(x, y, 7, 7, on ? VALUE : FAINT);
    penAt(x + 2, y + 1, on ? BLACK : DIM);
    gbts::print(count);
  }
}

static void drawRuleEditor() {
  const bool onName = navigation.row == uint8_t(rule_editor_Row::Name);
  beginPage(tr("Rule", "Règle"));
  if (onName) game::fillBox(0, 9, WIDTH, LINE_HEIGHT, HIGHLIGHT);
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

// === screens/slots.ts ===========================================================================

// The boards on the SD card. The picture comes straight from the card, so the screen is drawn only
// when something changes.

enum class Action : uint8_t {
  Load = 0,
  Save = 1,
};

constexpr int32_t ACTION_COUNT = 2;

enum class Result : uint8_t {
  None = 0,
  Saved = 1,
  NotSaved = 2,
  NotLoaded = 3,
};

constexpr int32_t slots_PICTURE_LEFT = 2;
constexpr int32_t slots_PICTURE_TOP = 9;
constexpr int32_t ACTIONS_LEFT = 46;
constexpr int32_t SAVE_TOP = slots_PICTURE_TOP + LINE_HEIGHT;
constexpr int32_t STATE_Y = 44;
constexpr int32_t RESULT_Y = 51;

static uint8_t slot = 1;
static uint8_t state = uint8_t(BlobState::Empty);
static uint8_t result = uint8_t(Result::None);
static bool isDrawn = false;

static void enterSlots() {
  result = uint8_t(Result::None);
  isDrawn = false;
}

static void save() {
  const bool saved = slot != BACKUP_SLOT && saveSlot(slot, memory, &world);
  result = uint8_t(saved ? Result::Saved : Result::NotSaved);
  if (saved && world.origin == uint8_t(Origin::Own)) setEdited(false);
  if (saved) {
    chime();
  } else {
    buzz();
  }
}

static void slots_load() {
  if (loadSlot(slot)) {
    world.paused = true;
    magnify(1);
    chime();
    goTo(Screen::Play);
  } else {
    result = uint8_t(Result::NotLoaded);
    buzz();
  }
}

static void answerQuestion() {
  if (!gb.buttons.pressed(BUTTON_A) && !gb.buttons.pressed(BUTTON_B)) return;
  if (gb.buttons.pressed(BUTTON_A) && navigation.row == uint8_t(Action::Load)) {
    slots_load();
  } else if (gb.buttons.pressed(BUTTON_A)) {
    save();
  }
  navigation.popup = false;
  isDrawn = false;
}

static bool needsAsking() {
  if (navigation.row == uint8_t(Action::Save)) {
    return slot != BACKUP_SLOT &&
      state != uint8_t(BlobState::Empty) &&
      state != uint8_t(BlobState::NoCard);
  }
  return state == uint8_t(BlobState::Good) && hasUnsavedBoard();
}

static void updateSlots() {
  if (gbts::needsRepaint) isDrawn = false;
  if (navigation.popup) {
    answerQuestion();
    return;
  }
  if (leavesFor(Screen::Menu)) return;
  const int32_t row = navigation.row;
  const int32_t move = sideways();
  chooseRow(ACTION_COUNT);
  if (move == 0 && row == navigation.row && !gb.buttons.pressed(BUTTON_A)) return;
  result = uint8_t(Result::None);
  isDrawn = false;
  if (move != 0) {
    slot = 1 + input_cycle(slot - 1, move, BACKUP_SLOT);
    tick();
  } else if (gb.buttons.pressed(BUTTON_A)) {
    if (needsAsking()) {
      navigation.popup = true;
    } else if (navigation.row == uint8_t(Action::Load)) {
      slots_load();
    } else {
      save();
    }
  }
}

// A wide board's own blob holds a picture of the narrow world's size.
__attribute__((noinline, optimize("O2")))
static void drawPicture() {
  uint8_t blob[SLOT_BYTES] = {};
  gb.save.get(slotBlock(slot), blob, gbts::lengthOf(blob));
  for (int32_t y = 0; y < HEIGHT; y++) {
    const int32_t value = (slots_PICTURE_TOP + (y >> 1)) * WIDTH + slots_PICTURE_LEFT;
    uint16_t* const line = gb.display._buffer + value;
    for (int32_t x = 0; x < WIDTH; x++) {
      if (slotCell(blob, x, y) != 0) line[x >> 1] = uint16_t(VALUE);
    }
  }
}

static void drawLabel() {
  const int32_t rule = label.rule;
  const int32_t edges = label.edges;
  const bool wide = label.wide;
  game::printAt(ACTIONS_LEFT + MARGIN, 29, wide ? "160×128" : "80×64", DIM);
  game::printAt(
    ACTIONS_LEFT + MARGIN, 36, edges == uint8_t(Edges::Absorbing) ? "Absorb." : edgesName(edges),
    DIM
  );
  penAt(centred(ruleLength(rule) * LETTER_WIDTH), STATE_Y, DIM);
  printRule(rule);
}

static void drawContent() {
  state = uint8_t(inspectSlot(slot));
  switch (state) {
    case uint8_t(BlobState::Good):
      drawPicture();
      drawLabel();
      break;
    case uint8_t(BlobState::Empty):
      printCentred(STATE_Y, tr("Empty", "Vide"), DIM);
      break;
    case uint8_t(BlobState::Damaged):
      printCentred(STATE_Y, tr("Damaged", "Endommagée"), WARNING);
      break;
    case uint8_t(BlobState::Newer):
      printCentred(STATE_Y, tr("From newer version", "Version ultérieure"), WARNING);
      break;
    case uint8_t(BlobState::NoCard):
      printCentred(STATE_Y, tr("No SD card", "Pas de carte SD"), WARNING);
      break;
  }
}

static void drawResult() {
  if (navigation.popup && navigation.row == uint8_t(Action::Load)) {
    printCentred(RESULT_Y, tr("Lose your board?", "Perdre la vôtre ?"), KEY);
  } else if (navigation.popup) {
    printCentred(RESULT_Y, tr("Replace it?", "La remplacer ?"), KEY);
  } else if (result == uint8_t(Result::Saved)) {
    printCentred(RESULT_Y, tr("Saved", "Sauvée"), WHITE);
  } else if (result == uint8_t(Result::NotSaved)) {
    printCentred(RESULT_Y, tr("Not saved", "Non sauvée"), WARNING);
  } else if (result == uint8_t(Result::NotLoaded)) {
    printCentred(RESULT_Y, tr("Not loaded", "Non chargée"), WARNING);
  }
}

static void drawSlots() {
  if (isDrawn) return;
  isDrawn = true;
  beginPage(slot == BACKUP_SLOT ? tr("Backup", "Secours") : tr("Board ", "Grille "));
  if (slot != BACKUP_SLOT) gbts::print(slot, "/", SLOT_COUNT);
  drawIcon(WIDTH - 8, 1, SIDEWAYS_ARROWS, KEY);
  game::fillBox(
    slots_PICTURE_LEFT - 1, slots_PICTURE_TOP - 1, (WIDTH >> 1) + 2, (HEIGHT >> 1) + 2, FAINT
  );
  game::fillBox(slots_PICTURE_LEFT, slots_PICTURE_TOP, WIDTH >> 1, HEIGHT >> 1, BLACK);
  drawContent();
  constexpr int32_t width = WIDTH - ACTIONS_LEFT;
  const bool loading = navigation.row == uint8_t(Action::Load);
  drawChoice(ACTIONS_LEFT, slots_PICTURE_TOP, width, tr("Load", "Charger"), loading);
  const char* const saving = tr("Save", "Sauver");
  drawChoice(ACTIONS_LEFT, SAVE_TOP, width, slot == BACKUP_SLOT ? TEXT : saving, !loading);
  if (slot == BACKUP_SLOT) game::printAt(ACTIONS_LEFT + MARGIN, SAVE_TOP + 1, saving, DIM);
  drawResult();
  if (navigation.popup) {
    drawYesOrNo();
  } else {
    drawFooter(Key::A, tr("Choose", "Choisir"));
  }
}

// === world/resizing.ts ==========================================================================

// Moves the cells into the world of the other size.

constexpr int32_t MARGIN_X = WIDTH >> 1;
constexpr int32_t MARGIN_Y = HEIGHT >> 1;

struct ExtentMemory {
  Box boxStorage;
};

// The box round a wide board's cells. It is inside out if there are none.
static const Box* extent(ExtentMemory* memory2) {
  memory2->boxStorage.left = WIDE.width;
  memory2->boxStorage.top = WIDE.height;
  Box* const box = &memory2->boxStorage;
  int32_t merged[4] = {};
  for (int32_t i = 0; i < WIDE.words; i++) {
    if (memory[i] == 0) continue;
    merged[i & 3] |= memory[i];
    box->left = gbts::minimum(box->left, i >> 2);
    box->right = i >> 2;
  }
  for (int32_t top = 0; top < WIDE.height; top += 32) {
    const int32_t rows = stripAt(merged, &WIDE, false, 0, top);
    if (rows == 0) continue;
    box->top = gbts::minimum(box->top, top + firstBit(rows));
    box->bottom = top + lastBit(rows);
  }
  return box;
}

// Whether `changeSize` would cut the player's board, or drop the one that is set aside.
static bool wouldLoseCells() {
  if (!isWide()) return false;
  if (world.origin != uint8_t(Origin::Own)) return holdsWideOwn();
  ExtentMemory extentMemoryStorage = {};
  const Box* const box = extent(&extentMemoryStorage);
  return box->right - box->left >= WIDTH || box->bottom - box->top >= HEIGHT;
}

// The middle of the wide world, moved as far as it takes to hold the cells, if they fit.
static int64_t windowStart(int32_t first, int32_t last, int32_t length) {
  const int32_t middle = length >> 1;
  return last - first >= length ? middle : clamp(middle, last + 1 - length, first);
}

// Adds 80 by 64 cells of one board to another.
__attribute__((noinline, optimize("O2")))
static void copyWindow(
  int32_t* to, const Size* toSize, int32_t toX, int32_t toY, const int32_t* from,
  const Size* fromSize, int64_t fromX, int64_t fromY
) {
  for (int32_t x = 0; x < WIDTH; x++) {
    for (int32_t band = 0; band < HEIGHT; band += 32) {
      int32_t strip = stripAt(from, fromSize, false, fromX + x, fromY + band);
      for (int32_t y = toY + band; strip != 0; strip = uint32_t(strip) >> 1, y++) {
        to[wordOf(toX + x, y, toSize)] |= uint32_t(strip & 1) << ((y >> toSize->laneBits) & 31);
      }
    }
  }
}

// The narrow board passes through the journal.
static void changeSize() {
  const gbts::Span<int32_t> narrow = gbts::spanOf(
    memory + JOURNAL_AT, JOURNAL_AT + BOARD_WORDS - JOURNAL_AT
  );
  if (isWide()) {
    ExtentMemory extentMemoryStorage = {};
    const Box* const box = extent(&extentMemoryStorage);
    const int64_t left = windowStart(box->left, box->right, WIDTH);
    const int64_t top = windowStart(box->top, box->bottom, HEIGHT);
    gbts::fill(narrow.data, 0, 0, narrow.length);
    copyWindow(narrow.data, &NARROW, 0, 0, memory, &WIDE, left, top);
    resize(&NARROW);
    gbts::copy(memory, narrow.data, narrow.length);
  } else {
    gbts::copy(narrow.data, memory, BOARD_WORDS);
    resize(&WIDE);
    clearCells();
    copyWindow(memory, &WIDE, MARGIN_X, MARGIN_Y, narrow.data, &NARROW, 0, 0);
  }
  if (world.origin != uint8_t(Origin::Own) && world.origin != uint8_t(Origin::Empty)) {
    world.origin = uint8_t(Origin::Kept);
  }
  previous.origin = uint8_t(Origin::None);
  beginJournal();
  startRun();
  resetAges();
  overspend(FULL_FRAME);
}

// === screens/world-menu.ts ======================================================================

enum class world_menu_Row : uint8_t {
  Rule = 0,
  Edges = 1,
  Density = 2,
  Size = 3,
  AutoRefill = 4,
};

constexpr int32_t world_menu_ROW_COUNT = 5;

// Whether the change of worlds waits for the run's start to be backed up.
static bool changeWaits = false;

static void enterWorldMenu() {
  changeWaits = false;
}

// A random run is refilled in the other world, and any other takes its cells along.
static void changeWorld() {
  settings.wide = !isWide();
  if (world.random) {
    resize(settings.wide ? &WIDE : &NARROW);
    refill(true);
    overspend(FULL_FRAME);
  } else {
    changeSize();
  }
  navigation.popup = false;
  changeWaits = false;
  keepSettings();
}

static void updateWorldMenu() {
  if (changeWaits) {
    if (!isFrameFull()) changeWorld();
    return;
  }
  if (navigation.popup) {
    if (gb.buttons.pressed(BUTTON_A)) {
      changeWorld();
    } else if (gb.buttons.pressed(BUTTON_B)) {
      navigation.popup = false;
    }
    return;
  }
  if (leavesFor(Screen::Menu)) return;
  chooseRow(world_menu_ROW_COUNT);
  const int32_t move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move == 0) return;
  switch (navigation.row) {
    case uint8_t(world_menu_Row::Rule):
      goTo(Screen::Rule);
      return;
    case uint8_t(world_menu_Row::Edges):
      settings.edges = input_cycle(world.edges, move, EDGES_COUNT);
      setLaws(world.rule, settings.edges);
      break;
    case uint8_t(world_menu_Row::Density):
      settings.density = input_cycle(settings.density, move, gbts::lengthOf(DENSITIES));
      break;
    case uint8_t(world_menu_Row::Size):
      if (wouldLoseCells()) {
        navigation.popup = true;
      } else if (retireStart()) {
        changeWaits = true;
      } else {
        changeWorld();
      }
      tick();
      return;
    case uint8_t(world_menu_Row::AutoRefill):
      settings.autoRefill = !settings.autoRefill;
      break;
  }
  keepSettings();
  tick();
}

static void explainEdges() {
  if (world.edges == uint8_t(Edges::Torus)) {
    drawNote(
      tr("Each edge joins", "Chaque bord touche"), tr("the opposite one", "le bord opposé"), DIM
    );
  } else if (world.edges == uint8_t(Edges::Walls)) {
    drawNote(tr("Nothing lives", "Rien ne vit"), tr("beyond the edges", "au-delà des bords"), DIM);
  } else {
    drawNote(
      tr("Gliders and ships", "Les vaisseaux y"), tr("vanish at the edges", "disparaissent"), DIM
    );
  }
}

static void world_menu_explainRow() {
  switch (navigation.row) {
    case uint8_t(world_menu_Row::Rule):
      drawNote(ruleName(world.rule), TEXT, DIM);
      penAt(
        gbts::minimum(MARGIN, RIGHT_EDGE - ruleLength(world.rule) * LETTER_WIDTH), FOOTER - 6, DIM
      );
      printRule(world.rule);
      break;
    case uint8_t(world_menu_Row::Edges):
      explainEdges();
      break;
    case uint8_t(world_menu_Row::Size):
      if (isWide()) {
        drawNote(
          tr("A cell on every", "Une cellule sur"), tr("pixel of the screen", "chaque pixel"), DIM
        );
      } else {
        drawNote(
          tr("The wide world has", "Le grand monde a"),
          tr("4 times the cells", "4 fois cette taille"), DIM
        );
      }
      break;
    case uint8_t(world_menu_Row::Density):
      drawNote(
        tr("Share of live cells", "Cellules vivantes"), tr("when A refills", "quand A remplit"), DIM
      );
      break;
    case uint8_t(world_menu_Row::AutoRefill):
      drawNote(
        tr("Refills when only", "Remplit quand il ne"), tr("ash is left", "reste que la cendre"),
        DIM
      );
      break;
  }
}

static void drawWorldMenu() {
  const int32_t chosen = navigation.row;
  const int32_t density = DENSITIES[settings.density];
  beginPage(tr("Rule and world", "Règle et monde"));
  drawRow(uint8_t(world_menu_Row::Rule), chosen, tr("Rule", "Règle"), "→");
  drawRow(uint8_t(world_menu_Row::Edges), chosen, tr("Edges", "Bords"), edgesName(world.edges));
  drawRow(uint8_t(world_menu_Row::Density), chosen, tr("Density", "Densité"), TEXT);
  penAt(
    RIGHT_EDGE - numberWidth(density) - LETTER_WIDTH, rowTop(uint8_t(world_menu_Row::Density)) + 1,
    VALUE
  );
  gbts::print(density, "%");
  drawRow(
    uint8_t(world_menu_Row::Size), chosen, tr("World", "Monde"), isWide() ? "160×128" : "80×64"
  );
  drawRow(
    uint8_t(world_menu_Row::AutoRefill), chosen, tr("Auto refill", "Remplir auto"),
    onOrOff(settings.autoRefill)
  );
  if (navigation.popup) {
    drawNote(
      tr("Your board will not", "Votre grille sera"), tr("be kept. Go on?", "perdue. Continuer ?"),
      WARNING
    );
    drawYesOrNo();
    return;
  }
  world_menu_explainRow();
  drawFooter(
    chosen == uint8_t(world_menu_Row::Rule) ? Key::A : Key::Sideways, tr("Change", "Changer")
  );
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
static const Handlers SCREENS[16] = {
  {enterPlay, updatePlay, drawPlay},
  {enterMenu, updateMenu, drawMenu},
  {enterEditor, updateEditor, drawEditor},
  {enterLibrary, updateLibrary, drawLibrary},
  {enterStamp, updateStamp, drawStamp},
  {enterWorldMenu, updateWorldMenu, drawWorldMenu},
  {enterRuleEditor, updateRuleEditor, drawRuleEditor},
  {nothing, updateOptions, drawOptions},
  {enterSlots, updateSlots, drawSlots},
  {nothing, updateHelp, drawHelp},
  {nothing, updateReplaceSettings, drawReplaceSettings},
  {enterLook, updateLook, drawLook},
  {enterCensus, updateCensus, drawCensus},
  {enterSoups, updateSoups, drawSoups},
  {enterSearch, updateSearch, drawSearch},
  {nothing, updateFinds, drawFinds},
};

static uint8_t open = uint8_t(Screen::Play);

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
  const BlobState state = loadSettings();
  if (state == BlobState::Damaged) showNotice(Notice::SettingsDamaged);
  if (state == BlobState::Newer) showNotice(Notice::SettingsNewer);
  adoptColoring();
  refill(false);
  fitCamera();
  drawWorld();
}

static void loop() {
  beginFrame();
  if (gbts::needsRepaint) {
    repaintGrid();
    resetWideAges();
  }
  if (world.origin == uint8_t(Origin::Own)) backUpOwn();
  SCREENS[open].update();
  openWantedScreen();
  if (isFrameFull()) return;
  if (open != uint8_t(Screen::Play) && open != uint8_t(Screen::Look)) useFine(false);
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
  game::startRowsModule();
  game::setup();
}

void loop() {
  game::gbts::nextFrame();
  if (game::gbts::beforeLoop) game::gbts::beforeLoop(game::receive);
  game::loop();
}
