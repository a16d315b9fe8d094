inline const char* repeat(const char* text, int32_t count) {
  TextBuilder whole;
  for (; count > 0 && *text != '\0'; count--) whole.add(text);
  return whole.finish();
}
