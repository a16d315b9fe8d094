/** The place on the console's back, row by row, of each light along the wire. */
const PLACES = [1, 3, 5, 7, 6, 4, 2, 0];
const BITS_PER_LIGHT = 24;
/** In cycles. A longer pulse is a 1, and a longer pause starts again at the first light. */
const [LONGEST_ZERO, LONGEST_PAUSE] = [28, 2400];

/** Eight NeoPixels on one wire, which carries green, red and blue as the widths of pulses. */
export class Lights {
  /** RGB565, two to a row. */
  readonly colors = new Uint16Array(PLACES.length);
  private isHigh = true;
  private changedAt = -Infinity;
  private count = 0;
  private bits = 0;

  setLevel(isHigh: boolean, now: number): void {
    if (isHigh === this.isHigh) return;
    const length = now - this.changedAt;
    this.isHigh = isHigh;
    this.changedAt = now;
    if (length > LONGEST_PAUSE) this.count = 0;
    else if (!isHigh) this.takeBit(Number(length > LONGEST_ZERO));
  }

  private takeBit(bit: number): void {
    const bits = (this.bits = ((this.bits << 1) | bit) & 0xffffff);
    const light = ++this.count / BITS_PER_LIGHT - 1;
    if (!(light in PLACES)) return;
    const [green, red, blue] = [bits >> 16, (bits >> 8) & 0xff, bits & 0xff];
    this.colors[PLACES[light]] = ((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3);
  }
}
