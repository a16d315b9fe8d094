// The title screen leaves A down. The game starts once no button is down or just released.
static void waitForIdleButtons() {
  for (bool isBusy = true; isBusy;) {
    gb.waitForUpdate();
    isBusy = false;
    for (uint8_t number = 0; number < 8; number++) {
      const Button button = Button(number);
      isBusy |= gb.buttons.timeHeld(button) > 0 || gb.buttons.released(button);
    }
  }
}
