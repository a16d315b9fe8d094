inline const char* replaceFirst(const char* text, const char* wanted, const char* replacement) {
  TextBuilder whole;
  if (const char* const found = findText(text, wanted)) {
    whole.add(text, found);
    addReplacement(whole, replacement, text, found, wanted);
    text = found + strlen(wanted);
  }
  whole.add(text);
  return whole.finish();
}
