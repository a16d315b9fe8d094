inline void fillAll(const Image& on) {
  paintAll(on, penInk());
}

template <typename Paint>
inline void fillAll(const Image& on, Paint color) {
  paintAll(on, inkOf(on, color));
}
