// Where the piece that starts here ends, or null if it is the last.
inline const char* endOfPiece(const char* text, const char* separator) {
  if (!separator) return nullptr;
  if (*separator != '\0') return findText(text, separator);
  return *afterCharacter(text) != '\0' ? afterCharacter(text) : nullptr;
}

// An empty separator gives the characters.
template <typename T>
inline Span<T> split(const char* text, const char* separator = nullptr) {
  const size_t gap = separator ? strlen(separator) : 0;
  if (separator && gap == 0 && *text == '\0') return makeArray<T>(0);
  int32_t count = 1;
  for (const char* at = text; (at = endOfPiece(at, separator)); at += gap) count++;
  const Span<T> pieces = makeArray<T>(count);
  for (T& piece : pieces) {
    const char* const end = endOfPiece(text, separator);
    piece = textBetween(text, end ? end : text + strlen(text));
    if (end) text = end + gap;
  }
  return pieces;
}
