// 0 to 35 for a digit or a letter, and otherwise 36.
inline uint32_t digitValue(char character) {
  const uint32_t digit = character - '0', letter = (character | 0x20) - 'a';
  return digit < 10 ? digit : letter < 26 ? letter + 10 : 36;
}
