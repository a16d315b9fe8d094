inline const char* padStart(const char* text, int32_t length, const char* filler = " ") {
  TextBuilder whole;
  addPadding(whole, text, length, filler);
  whole.add(text);
  return whole.finish();
}
