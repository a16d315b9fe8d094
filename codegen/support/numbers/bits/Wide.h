// A finite number with 64 significant bits and room for any exponent: fraction / 2^64 * 2^exponent.
// The fraction's top bit is set, unless it is 0. An inexact result gets its lowest bit set, so
// rounding it to a double gives what rounding the exact result would.
struct Wide {
  uint64_t fraction;
  int32_t exponent;
  bool isNegative;

  // bits / 2^64 * 2^exponent.
  static Wide scaled(uint64_t bits, int32_t exponent, bool isNegative = false) {
    uint32_t high = bits >> 32, low = bits;
    if (high == 0) {
      if (low == 0) return {0, -(1 << 28), isNegative};
      high = low, low = 0, exponent -= 32;
    }
    const int32_t count = leadingZeros(high);
    high = high << count | low >> 1 >> (31 - count);
    return {uint64_t(high) << 32 | low << count, exponent - count, isNegative};
  }

  static Wide fromBits(uint64_t bits) {
    const int32_t field = Ieee::exponentField(bits);
    if (field == 0) return scaled(bits << 11, -1021, bits >> 63);
    return {bits << 11 | Ieee::MINUS, field - 1022, bool(bits >> 63)};
  }

  // The nearest double; of two, the even one.
  uint64_t bits() const {
    const uint64_t minus = uint64_t(isNegative) << 63;
    if (exponent > 1024) return minus | Ieee::ENDLESS;
    const bool isSubnormal = exponent < -1021;
    const uint64_t kept = isSubnormal ? shiftSticky(fraction, -1021 - exponent) : fraction;
    const uint32_t field = isSubnormal ? 0 : exponent + 1021;
    const uint32_t up = ((uint32_t(kept) & 0x7ff) + (uint32_t(kept) >> 11 & 1) + 0x3ff) >> 11;
    return minus + (uint64_t(field << 20) << 32) + (kept >> 11) + up;
  }

  GBTS_INLINE Wide timesTwoTo(int32_t power) const {
    return {fraction, exponent + power, isNegative};
  }

  GBTS_INLINE Wide withSign(bool minus) const { return {fraction, exponent, minus}; }
  GBTS_INLINE Wide operator-() const { return withSign(!isNegative); }

  GBTS_INLINE bool isSmallerThan(const Wide& b) const {
    return exponent != b.exponent ? exponent < b.exponent : fraction < b.fraction;
  }

  Wide operator+(const Wide& b) const {
    if (isSmallerThan(b)) return b + *this;
    const uint64_t aligned = shiftSticky(b.fraction, exponent - b.exponent);
    if (isNegative != b.isNegative) {
      return scaled(fraction - aligned, exponent, isNegative && fraction != aligned);
    }
    const uint64_t sum = fraction + aligned;
    if (sum >= aligned) return {sum, exponent, isNegative};
    return {Ieee::MINUS | sum >> 1 | (sum & 1), exponent + 1, isNegative};
  }

  GBTS_INLINE Wide operator-(const Wide& b) const { return *this + -b; }

  Wide operator*(const Wide& b) const {
    const bool minus = isNegative != b.isNegative;
    if (fraction == 0 || b.fraction == 0) return scaled(0, 0, minus);
    const uint64_t bottom = fullProduct(fraction, b.fraction);
    const uint64_t first = fullProduct(fraction >> 32, b.fraction) + (bottom >> 32);
    const uint64_t second = fullProduct(fraction, b.fraction >> 32) + uint32_t(first);
    const uint64_t top = fullProduct(fraction >> 32, b.fraction >> 32) + (first >> 32) + (second >> 32);
    const uint32_t next = uint32_t(second) | (uint32_t(bottom) != 0);
    if (top >> 63) return {top | (next != 0), exponent + b.exponent, minus};
    return {top << 1 | (next != 0), exponent + b.exponent - 1, minus};
  }

  // The divisor is not 0. The two lowest bits of both operands are ignored.
  Wide operator/(const Wide& b) const {
    const bool minus = isNegative != b.isNegative;
    if (fraction == 0) return withSign(minus);
    const uint64_t above = fraction >> 2, below = b.fraction >> 2;
    if (above < below) return {ratioBits(above << 1, below), exponent - b.exponent, minus};
    return {ratioBits(above, below), exponent - b.exponent + 1, minus};
  }
};
