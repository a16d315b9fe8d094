// A copy, since no pointer may point into the middle of a cell.
inline const char* textBetween(const char* start, const char* end) {
  TextBuilder part;
  if (start < end) part.add(start, end);
  return part.finish();
}
