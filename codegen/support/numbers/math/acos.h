inline Double acos(Double x) {
  return fabs(x) <= 1.0 ? nearest(wideAngle(otherSide(widen(x)), widen(x))) : NaN;
}
