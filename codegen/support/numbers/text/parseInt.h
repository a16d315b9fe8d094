// A radix of 0 stands for none.
inline Double parseInt(const char* text, int32_t radix) {
  if (radix < 0 || radix == 1 || radix > 36) return NaN;
  text = afterBlanks(text);
  const bool isNegative = *text == '-';
  if (isNegative || *text == '+') text++;
  if ((radix == 0 || radix == 16) && text[0] == '0' && (text[1] | 0x20) == 'x') {
    text += 2;
    radix = 16;
  }
  const Double size = readWhole(text, radix == 0 ? 10 : radix);
  return isNegative ? -size : size;
}
