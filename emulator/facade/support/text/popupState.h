static struct {
  const char* text;
  uint8_t frames;
  uint8_t framesLeft;
} popupState;
