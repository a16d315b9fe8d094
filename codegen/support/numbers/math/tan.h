inline Double tan(Double x) {
  if (!isFinite(x)) return NaN;
  uint32_t quarters = 0;
  const Wide angle = reduceAngle(x, quarters);
  return nearest(wideSine(angle, quarters + 2 * x.hasMinus()) / wideSine(angle, quarters + 1));
}
