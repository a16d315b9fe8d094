// A JavaScript number. It only stores a double: the arithmetic is done on the bits, by routines
// that are several times quicker than the toolchain's. A constant is converted while compiling.
struct Double {
  typedef double WordAligned __attribute__((aligned(4)));
  WordAligned value;

  Double() = default;
  GBTS_INLINE constexpr Double(double value) : value(value) {}
  template <typename Integer, typename = decltype(Integer() % 2)>
  GBTS_INLINE constexpr Double(Integer n)
      : value(__builtin_constant_p(n) ? double(n) : fromInteger(+n)) {}

  GBTS_INLINE static Double fromBits(uint64_t bits) { return Views(bits).value; }
  GBTS_INLINE uint64_t bits() const { return Views(value).bits; }
  GBTS_INLINE bool hasMinus() const { return int32_t(bits() >> 32) < 0; }
  GBTS_INLINE int32_t power() const { return int32_t(bits() >> 52) - 1023; }

  // Whether it is a constant such as 8 or 0.5, by which it is quick to multiply and to divide.
  GBTS_INLINE bool isKnownPowerOfTwo() const {
    return __builtin_constant_p(value) && bits() << 12 == 0 && power() > -1023 && power() < 1023;
  }

 private:
  union Views {
    double value;
    uint64_t bits;
    GBTS_INLINE Views(double value) : value(value) {}
    GBTS_INLINE Views(uint64_t bits) : bits(bits) {}
  };

  template <typename Integer>
  GBTS_INLINE static double fromInteger(Integer n) {
    constexpr bool isSigned = Integer(-1) < 1;
    if (sizeof n > 4) return Views(longBits(n, isSigned && int64_t(n) < 0)).value;
    return Views(isSigned ? integerBits(n) : longBits(n, false)).value;
  }
};

GBTS_INLINE constexpr Double operator+(Double a) { return a; }
GBTS_INLINE constexpr Double operator-(Double a) { return -a.value; }

GBTS_INLINE Double operator+(Double a, Double b) {
  return Double::fromBits(addBits(a.bits(), b.bits()));
}

GBTS_INLINE Double operator-(Double a, Double b) { return a + -b; }

GBTS_INLINE Double operator*(Double a, Double b) {
  if (b.isKnownPowerOfTwo()) return Double::fromBits(scaleBits(a.bits(), b.power()));
  if (a.isKnownPowerOfTwo()) return Double::fromBits(scaleBits(b.bits(), a.power()));
  return Double::fromBits(multiplyBits(a.bits(), b.bits()));
}

GBTS_INLINE Double operator/(Double a, Double b) {
  if (b.isKnownPowerOfTwo()) return Double::fromBits(scaleBits(a.bits(), -b.power()));
  return Double::fromBits(divideBits(a.bits(), b.bits()));
}

GBTS_INLINE bool operator==(Double a, Double b) { return compareBits(a.bits(), b.bits()) == 0; }
GBTS_INLINE bool operator!=(Double a, Double b) { return compareBits(a.bits(), b.bits()) != 0; }
GBTS_INLINE bool operator<(Double a, Double b) { return compareBits(a.bits(), b.bits()) < 0; }
GBTS_INLINE bool operator<=(Double a, Double b) { return compareBits(a.bits(), b.bits()) <= 0; }
GBTS_INLINE bool operator>(Double a, Double b) { return b < a; }
GBTS_INLINE bool operator>=(Double a, Double b) { return b <= a; }

GBTS_INLINE Double& operator+=(Double& a, Double b) { return a = a + b; }
GBTS_INLINE Double& operator-=(Double& a, Double b) { return a = a - b; }
GBTS_INLINE Double& operator*=(Double& a, Double b) { return a = a * b; }
GBTS_INLINE Double& operator/=(Double& a, Double b) { return a = a / b; }
GBTS_INLINE Double& operator++(Double& a) { return a += 1.0; }
GBTS_INLINE Double& operator--(Double& a) { return a -= 1.0; }

GBTS_INLINE Double operator++(Double& a, int) {
  const Double before = a;
  ++a;
  return before;
}

GBTS_INLINE Double operator--(Double& a, int) {
  const Double before = a;
  --a;
  return before;
}
