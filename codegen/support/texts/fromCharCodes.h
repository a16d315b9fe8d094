inline void addCodePoint(TextBuilder& whole, uint32_t code) {
  // NUL takes two bytes, so that it does not end the text.
  const int32_t more = code > 0xffff ? 3 : code > 0x7ff ? 2 : code > 0x7f || code == 0;
  char bytes[5] = {};
  for (int32_t i = more; i > 0; i--, code >>= 6) bytes[i] = 0x80 | (code & 0x3f);
  bytes[0] = more > 0 ? 0xff80 >> more | code : code;
  whole.add(bytes);
}

template <typename Integer, typename = decltype(static_cast<int64_t>(Integer()))>
inline uint16_t codeUnitOf(Integer code) {
  return static_cast<uint16_t>(code);
}
//! with: Double

inline uint16_t codeUnitOf(Double code) {
  return toInt32(code);
}
//! end

template <typename Array>
inline const char* fromCharCodes(Array codes) {
  TextBuilder whole;
  for (int32_t i = 0, count = gbts::countOf(codes); i < count; i++) {
    uint32_t code = gbts::codeUnitOf(codes[i]);
    const bool startsPair = code >> 10 == 0xd800 >> 10 && i + 1 < count;
    if (startsPair) code = ((code - 0xd7c0) << 10) + (gbts::codeUnitOf(codes[++i]) & 0x3ff);
    addCodePoint(whole, code);
  }
  return whole.finish();
}
