// Reads a decimal number or Infinity, with its sign, and moves past it.
inline Double readSigned(const char*& text) {
  const bool isNegative = *text == '-';
  if (isNegative || *text == '+') text++;
  const bool isEndless = strncmp(text, "Infinity", 8) == 0;
  if (isEndless) text += 8;
  const Double size = isEndless ? Infinity : readDecimal(text, false);
  return isNegative ? -size : size;
}
