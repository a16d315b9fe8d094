// For each byte of indexes, its two colours in the default palette.
constexpr Color DEFAULT_COLORS[] = {
  BLACK, DARKBLUE, PURPLE, GREEN, BROWN, DARKGRAY, GRAY, WHITE,
  RED, ORANGE, YELLOW, LIGHTGREEN, LIGHTBLUE, BLUE, PINK, BEIGE,
};

template <int COUNT = 256, int... BYTES>
struct DefaultPairs : DefaultPairs<COUNT - 1, COUNT - 1, BYTES...> {};

template <int... BYTES>
struct DefaultPairs<0, BYTES...> {
  static const uint32_t colors[];
};

template <int... BYTES>
const uint32_t DefaultPairs<0, BYTES...>::colors[] = {
  (uint32_t(DEFAULT_COLORS[BYTES >> 4]) | uint32_t(DEFAULT_COLORS[BYTES & 15]) << 16)...
};
