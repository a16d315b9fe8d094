// Rewrites digits as JavaScript shows them: plainly if the point's place is from -5 to `widest`,
// and otherwise with an exponent. `shown` digits appear, of which `count` start `out`.
inline void spellNumber(char* out, int32_t count, int32_t shown, int32_t point, int32_t widest) {
  if (point > -6 && point <= widest) {
    spellDigits(out, count, point, shown > point ? shown - point : 0);
    return;
  }
  out = spellDigits(out, count, 1, shown - 1);
  *out++ = 'e';
  *out++ = point > 0 ? '+' : '-';
  const uint32_t size = point > 0 ? point - 1 : 1 - point;
  const uint32_t tens = size * 205 >> 11, hundreds = tens * 205 >> 11;
  if (hundreds > 0) *out++ = '0' + hundreds;
  if (tens > 0) *out++ = '0' + tens - 10 * hundreds;
  *out++ = '0' + size - 10 * tens;
  *out = '\0';
}
