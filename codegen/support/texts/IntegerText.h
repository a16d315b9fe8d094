// String(n), for an integer of up to 53 bits.
struct IntegerText {
  char characters[19];
  uint8_t start;

  template <typename Integer>
  GBTS_INLINE explicit IntegerText(Integer n) {
    const bool isNegative = int64_t(n) < 0;
    if (sizeof n > 4) spellLong(isNegative ? 0 - uint64_t(n) : uint64_t(n), isNegative);
    else spell(isNegative ? 0 - uint32_t(n) : uint32_t(n), isNegative, sizeof characters - 1);
    characters[sizeof characters - 1] = '\0';
  }

  const char* text() const { return characters + start; }
  operator const char*() const { return text(); }

 private:
  __attribute__((noinline)) void spell(uint32_t rest, bool isNegative, uint32_t at) {
    do {
      // The core has no division. This is a tenth, or one less.
      uint32_t tenth = (rest >> 1) + (rest >> 2);
      tenth += tenth >> 4;
      tenth += tenth >> 8;
      tenth = (tenth + (tenth >> 16)) >> 3;
      if (rest - tenth * 10 > 9) tenth++;
      characters[--at] = '0' + (rest - tenth * 10);
      rest = tenth;
    } while (rest != 0);
    if (isNegative) characters[--at] = '-';
    start = at;
  }

  void spellLong(uint64_t rest, bool isNegative) {
    uint32_t at = sizeof characters - 1;
    for (; rest >> 32 != 0 && at > 11; rest /= 10) characters[--at] = '0' + rest % 10;
    spell(uint32_t(rest), isNegative, at);
  }
};
