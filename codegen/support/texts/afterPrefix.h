// What follows a prefix, or null if the text does not start with it.
inline const char* afterPrefix(const char* text, const char* prefix) {
  while (*prefix != '\0') {
    if (*text++ != *prefix++) return nullptr;
  }
  return text;
}
