__attribute__((always_inline)) inline uint8_t* bytesOf(const Image& on) {
  return reinterpret_cast<uint8_t*>(on._buffer);
}
