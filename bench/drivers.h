// Drives the console's registers as the META library does, for the tests and the benchmark of the
// whole console, which cannot have the library itself.
#include <stdint.h>

namespace drivers {

template <typename T = uint32_t>
volatile T &at(uint32_t address) {
  return *reinterpret_cast<volatile T *>(address);
}

const uint32_t PORT_A = 0x41004400, PORT_B = 0x41004480, DIRSET = 8, OUTCLR = 0x14, OUTSET = 0x18;
const uint32_t LIGHTS = 1 << 13, CARD = 1 << 27, BUTTONS = 1 << 3, PANEL = 1 << 22, DATA = 1 << 23;
const uint32_t SPI = 0x42001800, SPI_DATA = SPI + 0x28, DMA = 0x41004800, TIMER = 0x42003400;
enum Channel { SCREEN, SENDER, RECEIVER };

struct alignas(16) Descriptor {
  uint16_t control, count;
  const volatile void *sourceEnd, *destinationEnd;
  volatile Descriptor *next;
};
volatile Descriptor descriptors[3], secondLine;
volatile uint32_t ticks, blocksDone[3], halfPeriod, phase;

void onTick() { ticks++; }

void onSample() {
  // About the work of the library's mixer.
  for (volatile int channel = 0; channel < 12; channel++) continue;
  if (++phase >= 2 * halfPeriod) phase = 0;
  at<uint16_t>(0x42004808) = phase < halfPeriod ? 600 : 400;
  at<uint8_t>(TIMER + 0x0e) = 0x10;
}

void onBlock() {
  uint8_t channel = at<uint16_t>(DMA + 0x20) & 15;
  at<uint8_t>(DMA + 0x3f) = channel;
  at<uint8_t>(DMA + 0x4e) = 2;
  blocksDone[channel]++;
}

alignas(256) void (*vectors[48])();

void begin() {
  at(PORT_A + OUTSET) = CARD;
  at(PORT_A + DIRSET) = CARD | LIGHTS;
  at(PORT_B + OUTSET) = PANEL | BUTTONS;
  at(PORT_B + DIRSET) = PANEL | DATA | BUTTONS;
  vectors[15] = onTick;
  vectors[16 + 6] = onBlock;
  vectors[16 + 20] = onSample;
  at(0xe000ed08) = reinterpret_cast<uint32_t>(vectors);
  at(0xe000ed20) = 2u << 30;
  at(0xe000e404) = 3 << 22;
  at(0xe000e100) = 1 << 6 | 1 << 20;
  at(0xe000e014) = 48000 - 1;
  at(0xe000e010) = 7;
  at<uint16_t>(TIMER + 0x18) = 1088 - 1;
  at<uint8_t>(TIMER + 0x0d) = 0x10;
  at<uint16_t>(TIMER) = 0x22;
  at(DMA + 0x34) = reinterpret_cast<uint32_t>(descriptors);
  for (uint8_t channel = SCREEN; channel <= RECEIVER; channel++) {
    at<uint8_t>(DMA + 0x3f) = channel;
    at(DMA + 0x44) = (channel == RECEIVER ? 9 : 10) << 8;
    at<uint8_t>(DMA + 0x4d) = 2;
  }
}

uint8_t exchange(uint8_t byte = 0xff) {
  at(SPI_DATA) = byte;
  while (!(at<uint8_t>(SPI + 0x18) & 4)) continue;
  return at(SPI_DATA);
}

uint8_t readButtons() {
  at(PORT_B + OUTCLR) = BUTTONS;
  uint8_t down = ~exchange();
  at(PORT_B + OUTSET) = BUTTONS;
  return down;
}

// Starts the channel, or resumes it.
void go(Channel channel) {
  asm volatile("cpsid i" ::: "memory");
  at<uint8_t>(DMA + 0x3f) = channel;
  if (at<uint8_t>(DMA + 0x40)) at(DMA + 0x44) |= 2 << 24;
  else at<uint8_t>(DMA + 0x40) = 2;
  asm volatile("cpsie i" ::: "memory");
}

void describe(volatile Descriptor &block, uint16_t control, uint16_t count,
              const volatile void *sourceEnd, volatile void *destinationEnd) {
  block.control = control;
  block.count = count;
  block.sourceEnd = sourceEnd;
  block.destinationEnd = destinationEnd;
}

void panelCommand(uint8_t command, uint32_t argument = 0, int bytes = 0) {
  at(PORT_B + OUTCLR) = PANEL | DATA;
  exchange(command);
  at(PORT_B + OUTSET) = DATA;
  while (bytes--) exchange(argument >> 8 * bytes);
}

// Doubles an 80x64 picture. A ring of two descriptors sends each line twice: the first suspension
// is cancelled by a resume that comes before it, and the second waits for the next line.
void show(const uint16_t *pixels) {
  static uint16_t lines[2][160];
  panelCommand(0x36, 0x60, 1);
  panelCommand(0x2a, 159, 4);
  panelCommand(0x2b, 127, 4);
  panelCommand(0x2c);
  descriptors[SCREEN].next = &secondLine;
  secondLine.next = &descriptors[SCREEN];
  for (int y = 0; y < 64; y++) {
    uint16_t *line = lines[y & 1];
    for (int x = 0; x < 160; x += 2) line[x] = line[x + 1] = __builtin_bswap16(*pixels++);
    while (y > 0 && blocksDone[SCREEN] == 0) continue;
    blocksDone[SCREEN] = 0;
    describe(descriptors[SCREEN], 0x411, 320, line + 160, &at(SPI_DATA));
    describe(secondLine, 0x419, 320, line + 160, &at(SPI_DATA));
    go(SCREEN);
    go(SCREEN);
  }
  while (blocksDone[SCREEN] == 0) continue;
  at(PORT_B + OUTSET) = PANEL;
}

// Gives all eight lights one RGB565 colour.
void light(uint16_t color) {
  const uint32_t bits = (color & 0x07e0) << 13 | (color & 0xf800) | (color & 0x1f) << 3;
  for (int bit = 0; bit < 8 * 24; bit++) {
    const bool isOne = bits << bit % 24 & 1 << 23;
    asm volatile("cpsid i" : : "l"(isOne));
    at(PORT_A + OUTSET) = LIGHTS;
    if (isOne) asm volatile(".rept 28\nnop\n.endr");
    at(PORT_A + OUTCLR) = LIGHTS;
    asm volatile("cpsie i");
  }
}

// Reads a block of the card by DMA, or writes one. False if there is no card.
bool moveBlock(uint32_t number, uint8_t *block, bool writes) {
  static uint8_t filler = 0xff;
  at(PORT_A + OUTCLR) = CARD;
  exchange(0x40 | (writes ? 24 : 17));
  for (int shift = 24; shift >= 0; shift -= 8) exchange(number >> shift);
  exchange(1);
  exchange();
  const bool answers = exchange() == 0;
  if (answers) {
    exchange(writes ? 0xfe : 0xff);
    blocksDone[SENDER] = 0;
    describe(descriptors[SENDER], writes ? 0x401 : 1, 512, writes ? block + 512 : &filler, &at(SPI_DATA));
    describe(descriptors[RECEIVER], 0x801, 512, &at(SPI_DATA), block + 512);
    if (!writes) go(RECEIVER);
    go(SENDER);
    while (blocksDone[SENDER] == 0) continue;
    for (int rest = 0; rest < 3; rest++) exchange();
  }
  at(PORT_A + OUTSET) = CARD;
  return answers;
}

}  // namespace drivers
