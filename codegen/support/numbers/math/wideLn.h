inline Wide wideLn(const Wide& x) {
  Wide power;
  const Wide rest = splitLogarithm(x, power);
  return power * WIDE_LN2 + rest;
}
