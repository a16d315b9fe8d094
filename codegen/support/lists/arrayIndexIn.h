// The array index that a key spells, or else UINT32_MAX.
inline uint32_t arrayIndexIn(const char* key) {
  if (key[0] == '\0' || (key[0] == '0' && key[1] != '\0')) return UINT32_MAX;
  uint32_t index = 0;
  for (; *key != '\0'; key++) {
    const uint32_t digit = *key - '0';
    if (digit > 9 || index > UINT32_MAX / 10 || index * 10 > UINT32_MAX - digit) return UINT32_MAX;
    index = index * 10 + digit;
  }
  return index;
}
