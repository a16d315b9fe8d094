template <typename Element>
inline bool getBlob(uint16_t block, Element* buffer, uint32_t length) {
  return gb.save.get(block, buffer, length * sizeof(Element));
}
