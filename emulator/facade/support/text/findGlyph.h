// A character's columns in the font that is in force.
static const uint8_t* findGlyph(uint32_t code) {
  if (gb.display.font != libraryFont) {
    const uint32_t place = code > 0xff ? '?' : code > 0x7f ? code - 32 : code;
    return gb.display.font + place * (gb.display.fontWidth - 1);
  }
  if (code >= ' ' && code <= '~') return fontGlyphs[code - ' '];
  const ExtraGlyph* extra = extraGlyphs;
  while (extra->code != code && extra->code != 0xfffd) extra++;
  return extra->columns;
}
