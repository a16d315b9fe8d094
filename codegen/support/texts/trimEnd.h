inline const char* trimEnd(const char* text) {
  const char* end = text;
  for (const char* next; *(next = afterBlanks(end)) != '\0';) end = afterCharacter(next);
  return textBetween(text, end);
}
