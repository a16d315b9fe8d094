GBTS_INLINE void addPiece(TextBuilder& whole, const char* text) {
  whole.add(text);
}

GBTS_INLINE void addPiece(TextBuilder& whole, bool value) {
  whole.add(value ? "true" : "false");
}

template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
inline void addPiece(TextBuilder& whole, Integer value) {
  if (sizeof value > 4) whole.add(IntegerText(int64_t(value)));
  else if (int64_t(value) < 0) whole.add(IntegerText(int32_t(value)));
  else whole.add(IntegerText(uint32_t(value)));
}
