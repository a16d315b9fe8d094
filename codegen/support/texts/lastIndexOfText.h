inline int32_t lastIndexOfText(const char* text, const char* wanted, int32_t from = INT32_MAX) {
  from = countWithin(from, stringLength(text));
  if (*wanted == '\0') return from;
  int32_t found = -1;
  for (int32_t index = 0; index <= from && *text != '\0'; text = afterCharacter(text)) {
    if (afterPrefix(text, wanted)) found = index;
    index += unitsOf(text);
  }
  return found;
}
