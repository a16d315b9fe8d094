// An element of a Float32Array. It rounds what is stored, and computes as a Double.
struct Float {
  float value;

  Float() = default;
  GBTS_INLINE constexpr Float(Double x)
      : value(__builtin_constant_p(x.value) ? float(x.value) : narrowed(x)) {}
  template <typename Number, typename = decltype(double(Number()))>
  GBTS_INLINE constexpr Float(Number x) : Float(Double(x)) {}

  GBTS_INLINE operator Double() const { return Double::fromBits(fromFloatBits(Views(value).bits)); }

 private:
  union Views {
    float value;
    uint32_t bits;
    GBTS_INLINE Views(float value) : value(value) {}
    GBTS_INLINE Views(uint32_t bits) : bits(bits) {}
  };

  GBTS_INLINE static float narrowed(Double x) { return Views(toFloatBits(x.bits())).value; }
};

GBTS_INLINE Float& operator+=(Float& a, Double b) { return a = a + b; }
GBTS_INLINE Float& operator-=(Float& a, Double b) { return a = a - b; }
GBTS_INLINE Float& operator*=(Float& a, Double b) { return a = a * b; }
GBTS_INLINE Float& operator/=(Float& a, Double b) { return a = a / b; }

// As in JavaScript, the result is the number before it is rounded.
GBTS_INLINE Double operator++(Float& a) {
  const Double after = a + 1.0;
  a = after;
  return after;
}

GBTS_INLINE Double operator--(Float& a) {
  const Double after = a - 1.0;
  a = after;
  return after;
}

GBTS_INLINE Double operator++(Float& a, int) {
  const Double before = a;
  ++a;
  return before;
}

GBTS_INLINE Double operator--(Float& a, int) {
  const Double before = a;
  --a;
  return before;
}
