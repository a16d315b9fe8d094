// Reads the longest unsigned decimal number at `text`, and moves past it. With none, gives NaN.
inline Double readDecimal(const char*& text, bool isWhole) {
  const char *at = text, *first = nullptr;
  int32_t point = 0;
  bool hasPoint = false;
  for (;; at++) {
    if (*at == '.' && !hasPoint && !isWhole) {
      hasPoint = true;
      continue;
    }
    if (digitValue(*at) > 9) break;
    if (!first && *at != '0') first = at;
    point += bool(first) - hasPoint;
  }
  if (at - text == hasPoint) return NaN;
  const char* const end = text = at;
  if (!isWhole && (*at | 0x20) == 'e') {
    const bool isNegative = *++at == '-';
    if (isNegative || *at == '+') at++;
    int32_t power = 0;
    for (; digitValue(*at) < 10; text = ++at) {
      if (power < 10000000) power = power * 10 + (*at - '0');
    }
    point += isNegative ? -power : power;
  }
  return first ? decimalValue(first, end, point) : 0.0;
}
