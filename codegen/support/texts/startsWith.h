inline bool startsWith(const char* text, const char* wanted, int32_t from = 0) {
  for (; from > 0 && *text != '\0'; text = afterCharacter(text)) {
    from -= unitsOf(text);
    // Nothing starts between two surrogates.
    if (from < 0) return *wanted == '\0';
  }
  return afterPrefix(text, wanted) != nullptr;
}
