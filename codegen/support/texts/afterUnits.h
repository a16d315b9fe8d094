// The text from a UTF-16 index on. A pair of surrogates is skipped whole.
inline const char* afterUnits(const char* text, int32_t count) {
  for (; count > 0 && *text != '\0'; text = afterCharacter(text)) count -= unitsOf(text);
  return text;
}
