inline const char* replaceAll(const char* text, const char* wanted, const char* replacement) {
  TextBuilder whole;
  const char* const start = text;
  for (const char* from = text; const char* const found = findText(from, wanted);) {
    whole.add(text, found);
    addReplacement(whole, replacement, start, found, wanted);
    from = text = found + strlen(wanted);
    if (*wanted != '\0') continue;
    // An empty text is found before each character, and at the end.
    if (*text == '\0') break;
    from = afterCharacter(text);
  }
  whole.add(text);
  return whole.finish();
}
