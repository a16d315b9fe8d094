inline const char* substring(const char* text, int32_t start = 0, int32_t end = INT32_MAX) {
  const char *const a = afterUnits(text, start), *const b = afterUnits(text, end);
  return a < b ? textBetween(a, b) : textBetween(b, a);
}
