inline const char* toLowerCase(const char* text) {
  return withCase(text, 'A');
}
