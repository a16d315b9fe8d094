// Either may be undefined or null, which are the addresses 0 and 1.
inline bool isSameText(const char* a, const char* b) {
  if (a == b) return true;
  if (uintptr_t(a) <= 1 || uintptr_t(b) <= 1) return false;
  for (; *a == *b; a++, b++) {
    if (*a == '\0') return true;
  }
  return false;
}
