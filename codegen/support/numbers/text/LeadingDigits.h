// The first 19 digits of mantissa * 2^power.
struct LeadingDigits {
  uint8_t digits[19];
  // How many digits there are before the endless zeros; 20 stands for more than 19.
  uint8_t length = 0;

  // Starts with zeros if the number is smaller than 10^(point - 1), and gives the point's place.
  __attribute__((noinline)) int32_t read(uint64_t mantissa, int32_t power, int32_t point) {
    ExactDigits exact(mantissa, power);
    for (int32_t at = 0; at < 19; at++) {
      digits[at] = at < point - exact.point ? 0 : exact.next();
      if (digits[at] != 0) length = at + 1;
    }
    if (!exact.hasOnlyZerosLeft()) length = 20;
    return point > exact.point ? point : exact.point;
  }
};
