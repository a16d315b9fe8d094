// A finite number with 64 significant bits and room for any exponent: fraction / 2^64 * 2^exponent.
// The fraction's top bit is set, unless it is 0. An inexact result gets its lowest bit set, so
// rounding it to a double gives what rounding the exact result would.
struct Wide {
  // Two words, for which GCC writes far better code than for one uint64_t.
  uint32_t low, high;
  int32_t exponent;
  bool isNegative;

  Wide() = default;
  GBTS_INLINE constexpr Wide(uint64_t fraction, int32_t exponent, bool isNegative = false)
      : low(fraction), high(fraction >> 32), exponent(exponent), isNegative(isNegative) {}
  // Without this, each copy would be a call of memcpy.
  GBTS_INLINE constexpr Wide(const Wide& x)
      : low(x.low), high(x.high), exponent(x.exponent), isNegative(x.isNegative) {}
  GBTS_INLINE void operator=(const Wide& x) {
    low = x.low, high = x.high, exponent = x.exponent, isNegative = x.isNegative;
  }

  GBTS_INLINE constexpr uint64_t fraction() const { return joinWords(high, low); }
  GBTS_INLINE bool isZero() const { return high == 0; }

  // bits / 2^64 * 2^exponent.
  GBTS_INLINE static Wide scaled(uint64_t bits, int32_t exponent, bool isNegative = false) {
    Wide x(bits, exponent, isNegative);
    x.normalize();
    return x;
  }

  __attribute__((noinline)) static Wide fromBits(uint64_t bits) {
    const uint32_t high = bits >> 32, low = bits;
    const int32_t field = Ieee::exponentField(bits);
    Wide x(joinWords(high << 11 | low >> 21, low << 11), field - 1022, high >> 31);
    if (field != 0) {
      x.high |= 1u << 31;
    } else {
      x.exponent++;
      x.normalize();
    }
    return x;
  }

  // The nearest double; of two, the even one.
  __attribute__((noinline)) uint64_t bits() const {
    uint32_t top = high, bottom = low, field = exponent + 1021;
    if (field > 2045) {
      if (exponent > 0) return joinWords(uint32_t(isNegative) << 31 | 0x7ff00000, 0);
      const uint64_t subnormal = shiftSticky(fraction(), -field);
      top = subnormal >> 32, bottom = subnormal, field = 0;
    }
    return Ieee::rounded(isNegative << 11 | field, top, bottom);
  }

  GBTS_INLINE Wide timesTwoTo(int32_t power) const {
    return {fraction(), exponent + power, isNegative};
  }

  GBTS_INLINE Wide withSign(bool minus) const { return {fraction(), exponent, minus}; }

  GBTS_INLINE bool isSmallerThan(const Wide& b) const {
    return exponent != b.exponent ? exponent < b.exponent
           : high != b.high       ? high < b.high
                                  : low < b.low;
  }

  __attribute__((noinline)) Wide operator+(const Wide& b) const {
    const Wide *large = this, *small = &b;
    if (isSmallerThan(b)) large = &b, small = this;
    const uint64_t aligned = shiftSticky(small->fraction(), large->exponent - small->exponent);
    Wide sum = *large;
    if (small->isNegative != sum.isNegative) {
      sum.setFraction(sum.fraction() - aligned);
      if ((sum.high | sum.low) == 0) sum.isNegative = false;
      if (sum.high >> 31 == 0) sum.normalize();
    } else {
      sum.setFraction(sum.fraction() + aligned);
      if (sum.high < large->high || (sum.high == large->high && sum.low < large->low)) {
        sum.low = sum.high << 31 | sum.low >> 1 | (sum.low & 1);
        sum.high = 1u << 31 | sum.high >> 1;
        sum.exponent++;
      }
    }
    return sum;
  }

  GBTS_INLINE Wide operator-(const Wide& b) const { return *this + b.withSign(!b.isNegative); }

  __attribute__((noinline)) Wide operator*(const Wide& b) const {
    uint64_t part = fullProduct(low, b.low);
    uint32_t dropped = part;
    part = fullProduct(high, b.low) + uint32_t(part >> 32);
    const uint32_t carried = part >> 32;
    part = fullProduct(low, b.high) + uint32_t(part);
    dropped |= uint32_t(part);
    part = fullProduct(high, b.high) + uint32_t(part >> 32) + carried;
    Wide product(part, exponent + b.exponent, isNegative != b.isNegative);
    if (product.high >> 31 == 0) product.normalize();
    product.low |= dropped != 0;
    return product;
  }

  // The divisor is not 0. The two lowest bits of both operands are ignored.
  __attribute__((noinline)) Wide operator/(const Wide& b) const {
    Wide ratio = withSign(isNegative != b.isNegative);
    if (isZero()) return ratio;
    uint64_t above = fraction() >> 2;
    const uint64_t below = b.fraction() >> 2;
    ratio.exponent -= b.exponent - 1;
    if (above < below) above += above, ratio.exponent--;
    ratio.setFraction(ratioBits(above, below));
    return ratio;
  }

 private:
  GBTS_INLINE void setFraction(uint64_t bits) { low = bits, high = bits >> 32; }

  __attribute__((noinline)) void normalize() {
    uint32_t top = high, bottom = low;
    int32_t power = exponent;
    if (top == 0) top = bottom, bottom = 0, power -= 32;
    if (top == 0) {
      power = -(1 << 28);
    } else {
      for (; top >> 28 == 0; power -= 4) top = top << 4 | bottom >> 28, bottom <<= 4;
      for (; top >> 31 == 0; power--) top = top << 1 | bottom >> 31, bottom <<= 1;
    }
    high = top, low = bottom, exponent = power;
  }
};
