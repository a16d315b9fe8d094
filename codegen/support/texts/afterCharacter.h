inline const char* afterCharacter(const char* text) {
  do text++;
  while ((*text & 0xc0) == 0x80);
  return text;
}
