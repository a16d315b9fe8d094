inline const char* trim(const char* text) {
  return trimEnd(afterBlanks(text));
}
