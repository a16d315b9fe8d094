// Ends the frame and waits for the next, and keeps the system's own screens from the game.
static void nextFrame() {
  const uint8_t A = 4, MENU = 6, HOME = 7;
  const uint16_t RELEASED = 0xFFFF;
  uint16_t *const states = gb.buttons.states;
  uint16_t before[HOME];
  for (uint8_t button = 0; button < HOME; button++) before[button] = states[button];

  // The HOME menu opens inside this update, if at all, and closes as A, B, MENU or HOME is let go.
  for (uint8_t button = A; button < HOME; button++) states[button] = 0;
  gb.update();
  needsRepaint = false;
  for (uint8_t button = A; button <= HOME; button++) needsRepaint |= states[button] == RELEASED;
  for (uint8_t button = 0; button < HOME; button++) states[button] = before[button];
  if (needsRepaint) {
    // Sounds of a set length ran on for as long as the menu was open. Run them to their end, so
    // that the channels which are free do not depend on that time.
    gb.sound.startEfxOnly();
    for (uint16_t frame = 0; frame < 16384; frame++) gb.sound.update();
    gb.sound.stopEfxOnly();
  }

  gb.waitForUpdate();
  // The library hides HOME with MENU, and would go on to draw stripes and a pop-up over the game.
  // Asked again, it finds both up and starts over.
  gb.metaMode.updateButtons();
  if (states[MENU] == 0 && before[MENU] != 0 && before[MENU] != RELEASED) states[MENU] = RELEASED;
}
