// Changes the case of the letters up to U+00FE that have a partner there. `first` is 'a' or 'A'.
// The emulator faults on a text in which JavaScript would change any other.
inline const char* withCase(const char* text, uint8_t first) {
  char* const changed = const_cast<char*>(textBetween(text, text + strlen(text)));
  for (char* at = changed; *at != '\0'; at++) {
    const uint8_t code = *at;
    if (uint8_t(code - first) < 26) *at ^= 0x20;
    if (code != 0xc3) continue;
    // After C3, the accented letters follow each other as the plain ones do, with × or ÷ among them.
    const uint8_t accented = *++at - first - 0x3f;
    if (accented < 0x1f && accented != 0x17) *at ^= 0x20;
  }
  return changed;
}
