// Reads out the decimal digits of mantissa * 2^power, from the first that is not 0, and goes on
// with zeros. It is exact, and never divides. The mantissa is not 0, and has at most 55 bits.
class ExactDigits {
 public:
  // The number is 0.DIGITS * 10^point.
  int32_t point;

  ExactDigits(uint64_t mantissa, int32_t power) {
    for (int32_t at = 54; at >= -power; at--) doubleWhole(at >= 0 && (mantissa >> at & 1));
    fractionEnd = wholeEnd;
    fractionStart = wholeEnd;
    // The bits after the point, 28 to a limb, of which the lowest is filled up with zeros.
    if (power < 0) {
      int32_t at = -power;
      while (at > 0) at -= 28;
      for (; at < -power; at += 28) {
        const uint32_t bits = at < 0 ? mantissa << -at : at < 64 ? mantissa >> at : 0;
        limbs[fractionEnd++] = bits & 0xfffffff;
      }
    }
    point = wholeEnd * 9;
    while ((upcoming = advance()) == 0) point--;
  }

  int32_t next() {
    const int32_t digit = upcoming;
    upcoming = advance();
    return digit;
  }

  bool hasOnlyZerosLeft() const {
    uint32_t any = upcoming;
    for (int32_t at = 0; at < fractionEnd; at++) any |= limbs[at];
    return any == 0;
  }

 private:
  // The whole part in base 10^9 and then the fraction in base 2^28, each lowest limb first.
  uint32_t limbs[39];
  uint8_t wholeEnd = 0, fractionStart, fractionEnd, readOfLimb = 0, upcoming;

  void doubleWhole(uint32_t carry) {
    for (int32_t at = 0; at < wholeEnd; at++) {
      const uint32_t twice = 2 * limbs[at] + carry;
      carry = twice >= 1000000000;
      limbs[at] = carry ? twice - 1000000000 : twice;
    }
    if (carry) limbs[wholeEnd++] = 1;
  }

  uint32_t advance() {
    uint32_t digit = 0;
    if (wholeEnd > 0) {
      uint32_t& limb = limbs[wholeEnd - 1];
      for (; limb >= 100000000; limb -= 100000000) digit++;
      limb *= 10;
      if (++readOfLimb == 9) readOfLimb = 0, wholeEnd--;
      return digit;
    }
    for (int32_t at = fractionStart; at < fractionEnd; at++) {
      const uint32_t tenfold = limbs[at] * 10 + digit;
      limbs[at] = tenfold & 0xfffffff;
      digit = tenfold >> 28;
    }
    return digit;
  }
};
