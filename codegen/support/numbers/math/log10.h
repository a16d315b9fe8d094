inline Double log10(Double x) {
  static constexpr Wide LOG10_E = {0xde5bd8a937287195, -1, false};
  return logarithmOf(x, [](const Wide& wide) { return wideLn(wide) * LOG10_E; });
}
