// How many UTF-16 units the character here takes.
inline int32_t unitsOf(const char* character) {
  return uint8_t(*character) >= 0xf0 ? 2 : 1;
}
