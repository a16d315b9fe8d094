// For each layout of a struct, the offsets of its pointers.
extern const uint16_t* const* const poolLayouts;
