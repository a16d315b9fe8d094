inline const char* padEnd(const char* text, int32_t length, const char* filler = " ") {
  TextBuilder whole;
  whole.add(text);
  addPadding(whole, text, length, filler);
  return whole.finish();
}
