// The magnitude of a finite double, as mantissa * 2^power.
struct Magnitude {
  uint64_t mantissa;
  int32_t power;

  explicit Magnitude(uint64_t bits) {
    const int32_t field = Ieee::exponentField(bits);
    mantissa = (bits & (Ieee::IMPLIED - 1)) | (field == 0 ? 0 : Ieee::IMPLIED);
    power = field == 0 ? -1074 : field - 1075;
  }
};
