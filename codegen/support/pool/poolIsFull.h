// The emulator faults before a game gets here. HOME still opens the console's menu.
__attribute__((noreturn, noinline, cold)) inline void poolIsFull() {
  for (;;) {
    gb.display.clear();
    gb.display.setFontSize(1);
    gb.display.setColor(Color::white);
    gb.display.print("Out of memory:\nthe pool is full.");
    gb.waitForUpdate();
  }
}
