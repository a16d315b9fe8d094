inline Double asin(Double x) {
  return fabs(x) <= 1.0 ? nearest(wideAngle(widen(x), otherSide(widen(x)))) : NaN;
}
