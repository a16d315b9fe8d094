// n.toString(radix), for an integer of up to 53 bits.
struct RadixText {
  char characters[55];
  uint8_t start;

  template <typename Integer>
  RadixText(Integer n, int32_t radix) {
    const bool isNegative = int64_t(n) < 0;
    if (sizeof n > 4) spell(isNegative ? 0 - uint64_t(n) : uint64_t(n), isNegative, radix);
    else spell(isNegative ? 0 - uint32_t(n) : uint32_t(n), isNegative, radix);
  }

  const char* text() const { return characters + start; }
  operator const char*() const { return text(); }

 private:
  template <typename Unsigned>
  void spell(Unsigned rest, bool isNegative, uint32_t radix) {
    uint32_t at = sizeof characters - 1;
    characters[at] = '\0';
    do {
      const uint32_t digit = rest % radix;
      characters[--at] = digit < 10 ? '0' + digit : 'a' - 10 + digit;
      rest /= radix;
    } while (rest != 0 && at > 1);
    if (isNegative) characters[--at] = '-';
    start = at;
  }
};
