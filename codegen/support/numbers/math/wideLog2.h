inline Wide wideLog2(const Wide& x) {
  static constexpr Wide LOG2_E = {0xb8aa3b295c17f0bc, 1, false};
  Wide power;
  const Wide rest = splitLogarithm(x, power);
  return power + rest * LOG2_E;
}
