inline Double tan(Double x) {
  if (!isFinite(x)) return NaN;
  uint32_t quarters = 0;
  const int64_t rest = reduceQuickly(x.bits(), quarters);
  const Wide angle = rest == 0 ? reduceExactly(x.bits(), quarters)
                               : Wide::scaled(rest < 0 ? -rest : rest, 1, rest < 0);
  return nearest(wideSine(angle, quarters + 2 * x.hasMinus()) / wideSine(angle, quarters + 1));
}
