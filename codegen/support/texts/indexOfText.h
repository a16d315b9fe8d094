inline int32_t indexOfText(const char* text, const char* wanted, int32_t from = 0) {
  if (*wanted == '\0') return countWithin(from, stringLength(text));
  for (int32_t index = 0; *text != '\0'; index += unitsOf(text), text = afterCharacter(text)) {
    if (index >= from && afterPrefix(text, wanted)) return index;
  }
  return -1;
}
