inline bool endsWith(const char* text, const char* wanted, int32_t end = INT32_MAX) {
  const int32_t from = countWithin(end, stringLength(text)) - stringLength(wanted);
  return from >= 0 && startsWith(text, wanted, from);
}
