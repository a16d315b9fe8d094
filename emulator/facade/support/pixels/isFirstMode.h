// Whether the compiler can tell that this is the display, in the mode in which it starts.
__attribute__((always_inline)) inline bool isFirstMode(const Image& on) {
  return (void)on, false;  //! with: initDisplay
  return __builtin_constant_p(&on == &gb.display) && &on == &gb.display;
}
