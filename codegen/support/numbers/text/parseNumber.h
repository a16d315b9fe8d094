// Number(text).
inline Double parseNumber(const char* text) {
  text = afterBlanks(text);
  if (*text == '\0') return 0.0;
  const char letter = text[0] == '0' ? text[1] | 0x20 : 0;
  const uint32_t radix = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 0;
  if (radix != 0) text += 2;
  const Double value = radix != 0 ? readWhole(text, radix) : readSigned(text);
  return *afterBlanks(text) == '\0' ? value : NaN;
}
