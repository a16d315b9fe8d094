// Sliding in and out takes 8 frames each.
inline void popup(const char* text, uint8_t frames) {
  popupState.text = text;
  popupState.frames = popupState.framesLeft = frames + 16;
}
//! frame end: gbts::drawPopup();
