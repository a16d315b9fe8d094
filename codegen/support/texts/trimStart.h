inline const char* trimStart(const char* text) {
  text = afterBlanks(text);
  return textBetween(text, text + strlen(text));
}
