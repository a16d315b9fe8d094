// A position as JavaScript's methods take it: a negative one counts from the end.
inline int32_t placeIn(int32_t position, int32_t length) {
  if (position < 0) return position < -length ? 0 : position + length;
  return position < length ? position : length;
}
