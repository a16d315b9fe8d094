// String(x), which takes at most 26 bytes.
inline void spellShortest(char* out, Double x) {
  if (x < 0.0) *out++ = '-';
  if (!isFinite(x) || !isTruthy(x)) {
    strcpy(out, isFinite(x) ? "0" : isNaN(x) ? "NaN" : "Infinity");
    return;
  }
  int32_t count;
  const int32_t point = shortestDigits(out, x, count);
  spellNumber(out, count, count, point, 21);
}
