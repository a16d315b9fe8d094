inline Double parseFloat(const char* text) {
  text = afterBlanks(text);
  return readSigned(text);
}
