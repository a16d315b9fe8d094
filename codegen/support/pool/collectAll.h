// Only between frames, when no function is running that could hold a pointer.
inline void collectAll() {
  collectFrom(pool, nullptr, 0);
}
