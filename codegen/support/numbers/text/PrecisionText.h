// x.toPrecision(digits), with 1 to 100 digits.
struct PrecisionText {
  char characters[109];

  PrecisionText(Double x, int32_t digits) {
    if (!isFinite(x)) {
      spellShortest(characters, x);
      return;
    }
    char* out = characters;
    if (x < 0.0) *out++ = '-';
    int32_t count = digits;
    const int32_t point = roundedDigits(out, x, count, false);
    spellNumber(out, count, digits, point, digits);
  }

  const char* text() const { return characters; }
  operator const char*() const { return characters; }
};
