inline int8_t playSound(const uint8_t* sample, uint32_t length, bool loops) {
  return Voice::start(sample, length, loops, nullptr);
}

inline int8_t playSound(const uint16_t* pattern, uint32_t length, bool loops) {
  if (Voice::isMusic(pattern)) return Voice::start(pattern, 2 * length, loops, pattern);
  return gb.sound.play(pattern, loops);
}
