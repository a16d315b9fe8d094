// Like strstr, whose fast version takes much flash and stack.
inline const char* findText(const char* text, const char* wanted) {
  for (; !afterPrefix(text, wanted); text++) {
    if (*text == '\0') return nullptr;
  }
  return text;
}
