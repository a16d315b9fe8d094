// x.toFixed(decimals), with 0 to 100 decimals.
struct FixedText {
  char characters[124];

  FixedText(Double x, int32_t decimals) {
    if (!(fabs(x) < 1e21)) {
      spellShortest(characters, x);
      return;
    }
    char* out = characters;
    if (x < 0.0) *out++ = '-';
    int32_t count = decimals;
    const int32_t point = roundedDigits(out, x, count, true);
    spellDigits(out, count, point, decimals);
  }

  const char* text() const { return characters; }
  operator const char*() const { return characters; }
};
