export const [PANEL_WIDTH, PANEL_HEIGHT] = [160, 128];
const PIXELS = PANEL_WIDTH * PANEL_HEIGHT;

const [INVERT_OFF, INVERT_ON] = [0x20, 0x21];
const [SET_COLUMNS, SET_ROWS, WRITE_PIXELS, SET_ORIENTATION] = [0x2a, 0x2b, 0x2c, 0x36];
const [EXCHANGES_AXES, MIRRORS_X, MIRRORS_Y] = [0x20, 0x40, 0x80];

/** The ST7735 screen, as the player sees it: on its side. */
export class Panel {
  /** RGB565, row by row. */
  readonly pixels = new Uint16Array(PIXELS);
  /** How many pixels have ever been written. */
  written = 0;

  private command = 0;
  private received = 0;
  /** The command's latest two bytes. */
  private argument = 0;
  private orientation = 0;
  private inversion = 0;
  private left = 0;
  private right = 0;
  private top = 0;
  private bottom = 0;
  private column = 0;
  private row = 0;

  /** `onTransfer` is called when one command has written the whole screen. */
  constructor(private readonly onTransfer: () => void) {}

  takeCommand(command: number): void {
    this.command = command;
    this.received = 0;
    this.column = this.left;
    this.row = this.top;
    if (command === INVERT_OFF || command === INVERT_ON) {
      const inversion = command === INVERT_ON ? 0xffff : 0;
      if (inversion !== this.inversion)
        this.pixels.forEach((color, i) => (this.pixels[i] = ~color));
      this.inversion = inversion;
    }
  }

  takeData(byte: number): void {
    const argument = (this.argument = ((this.argument << 8) | byte) & 0xffff);
    const received = ++this.received;
    if (this.command === WRITE_PIXELS) {
      if (received & 1) return;
      this.writePixel(argument);
      if (received < 2 * PIXELS) return;
      this.received = 0;
      this.onTransfer();
    } else if (this.command === SET_COLUMNS) {
      if (received === 2) this.left = argument;
      if (received === 4) this.right = argument;
    } else if (this.command === SET_ROWS) {
      if (received === 2) this.top = argument;
      if (received === 4) this.bottom = argument;
    } else if (this.command === SET_ORIENTATION) this.orientation = byte;
  }

  private writePixel(color: number): void {
    const { orientation, column, row } = this;
    const along = orientation & EXCHANGES_AXES ? column : row;
    const across = orientation & EXCHANGES_AXES ? row : column;
    if (along < PANEL_WIDTH && across < PANEL_HEIGHT) {
      const x = orientation & MIRRORS_Y ? PANEL_WIDTH - 1 - along : along;
      const y = orientation & MIRRORS_X ? across : PANEL_HEIGHT - 1 - across;
      this.pixels[y * PANEL_WIDTH + x] = color ^ this.inversion;
    }
    this.written++;
    if (this.column++ < this.right) return;
    this.column = this.left;
    this.row = row < this.bottom ? row + 1 : this.top;
  }
}
