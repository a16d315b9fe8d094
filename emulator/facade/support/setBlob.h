template <typename Element>
inline bool setBlob(uint16_t block, const Element* data, uint32_t length) {
  return gb.save.set(block, data, length * sizeof(Element));
}
