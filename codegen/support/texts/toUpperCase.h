inline const char* toUpperCase(const char* text) {
  return withCase(text, 'a');
}
