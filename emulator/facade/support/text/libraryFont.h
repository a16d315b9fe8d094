// clear() brings back the library's font. Whenever that one is in force, text is drawn with ours.
static const uint8_t* libraryFont;
//! start: gbts::libraryFont = gb.display.font;
