// Adds as much of the filler, over and over, as brings a text up to this length.
inline void addPadding(TextBuilder& whole, const char* text, int32_t length, const char* filler) {
  const int32_t each = stringLength(filler);
  if (each == 0 || length <= 0) return;
  for (length -= stringLength(text); length > 0; length -= each) {
    whole.add(filler, afterUnits(filler, length));
  }
}
