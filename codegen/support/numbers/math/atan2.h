inline Double atan2(Double y, Double x) {
  if (isNaN(y) || isNaN(x)) return NaN;
  Wide up = widen(y), along = widen(x);
  // Any finite number is nothing beside an infinity, and at the origin only the signs count.
  if (!isFinite(y)) up.exponent = 4096;
  if (!isFinite(x) || up.isZero()) along = {Ieee::MINUS, 4096, along.isNegative};
  return nearest(wideAngle(up, along));
}
