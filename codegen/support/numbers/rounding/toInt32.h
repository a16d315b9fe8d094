// What JavaScript's bit operators and integer arrays make of any number.
GBTS_INLINE int32_t toInt32(Double x) { return truncatedBits(x.bits()); }
