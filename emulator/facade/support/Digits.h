// An integer of up to 32 bits, signed or not, in decimal.
struct Digits {
  char buffer[12];
  const char* text;

  explicit Digits(int64_t value) {
    char* start = buffer + sizeof buffer;
    *--start = '\0';
    uint32_t rest = value < 0 ? -value : value;
    do {
      *--start = '0' + rest % 10;
      rest /= 10;
    } while (rest != 0);
    if (value < 0) *--start = '-';
    text = start;
  }
};
