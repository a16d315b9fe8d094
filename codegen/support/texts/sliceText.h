inline const char* sliceText(const char* text, int32_t start = 0, int32_t end = INT32_MAX) {
  const int32_t length = start < 0 || end < 0 ? stringLength(text) : INT32_MAX;
  return textBetween(afterUnits(text, placeIn(start, length)), afterUnits(text, placeIn(end, length)));
}
