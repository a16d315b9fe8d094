// Rewrites the `count` digits at the start of `out` as 0.DIGITS * 10^point, padded with zeros to
// `decimals` places, and ends the text. The point lies at most `decimals` places before the digits.
inline char* spellDigits(char* out, int32_t count, int32_t point, int32_t decimals) {
  char* const end = out + (point > 0 ? point : 1) + (decimals > 0 ? 1 + decimals : 0);
  char* to = end;
  for (int32_t at = point + decimals - 1; to != out; at--) {
    *--to = at >= 0 && at < count ? out[at] : '0';
    if (at == point) *--to = '.';
  }
  *end = '\0';
  return end;
}
