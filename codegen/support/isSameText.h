inline bool isSameText(const char* a, const char* b) {
  return strcmp(a, b) == 0;
}
