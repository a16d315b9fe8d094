// The sketch defines this with GBTS_LAYOUTS, once its structs are complete.
template <typename T>
inline uint32_t layoutOf();
