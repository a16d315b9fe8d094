// The sine of the magnitude of x plus some quarter turns.
inline Double turnedSine(Double x, uint32_t quarters) {
  if (!isFinite(x)) return NaN;
  const Wide angle = reduceAngle(widen(x), quarters);
  return nearest(wideSine(angle, quarters));
}
