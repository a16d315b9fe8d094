import * as imported from "gifenc";
import { pictureWidth } from "../console/display-mode.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../facade/machine.ts";
import { enlarge, toRgb, toRgba } from "./pixels.ts";

// Node finds no named exports in this CommonJS package, and gives them all as the default.
const gifenc = "quantize" in imported ? imported : (imported as { default: never }).default;

const MAX_COLORS = 256;
const TICK_MILLIS = 10;
/** Browsers slow a shorter picture down to a tenth of a second. */
const SHORTEST_MILLIS = 20;
const LONGEST_MILLIS = 0xffff * TICK_MILLIS;

/** Builds a looping GIF from pictures, one at a time, in the run's own tempo. A pixel of the largest
 * picture is a square of side `scale`. */
export class GifWriter {
  private encoder = gifenc.GIFEncoder();
  /** A GIF has one size, so these are encoded again if a 160x128 picture follows them. */
  private smallStills: Still[] | undefined = [];
  private pending?: Uint16Array;
  private elapsedMillis = 0;
  private writtenMillis = 0;

  constructor(private readonly scale = 1) {}

  /** Adds a screen that stays for `millis`. The screen is copied. */
  add(screen: Uint16Array, millis = 41): void {
    const owed = this.elapsedMillis - this.writtenMillis;
    const repeats =
      this.pending?.length === screen.length &&
      this.pending.every((color, index) => color === screen[index]);
    if (owed >= SHORTEST_MILLIS && (!repeats || owed + millis > LONGEST_MILLIS)) this.flush();
    this.pending = screen.slice();
    this.elapsedMillis += millis;
  }

  /** The file. With no screen added, it shows a black one. */
  finish(): Uint8Array {
    this.flush();
    this.encoder.finish();
    return this.encoder.bytes();
  }

  private flush(): void {
    const screen = this.pending ?? new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT);
    const ticks = Math.round((this.elapsedMillis - this.writtenMillis) / TICK_MILLIS);
    const delay = Math.max(SHORTEST_MILLIS, ticks * TICK_MILLIS);
    const still = { ...(exactPalette(screen) ?? nearestPalette(screen)), delay };
    if (this.smallStills && pictureWidth(screen) > SCREEN_WIDTH) {
      const earlier = this.smallStills;
      [this.encoder, this.smallStills] = [gifenc.GIFEncoder(), undefined];
      for (const each of earlier) this.write(each);
    }
    this.smallStills?.push(still);
    this.write(still);
    this.writtenMillis += delay;
  }

  private write({ palette, indexes, delay }: Still): void {
    const times = this.smallStills ? this.scale : 2 * this.scale;
    const [width, height] = [SCREEN_WIDTH * times, SCREEN_HEIGHT * times];
    const colorDepth = Math.max(2, Math.ceil(Math.log2(palette.length)));
    const enlarged = enlarge(indexes, width, new Uint8Array(width * height));
    this.encoder.writeFrame(enlarged, width, height, { palette, colorDepth, delay });
  }
}

type Still = IndexedScreen & { delay: number };

interface IndexedScreen {
  palette: number[][];
  indexes: Uint8Array;
}

function exactPalette(screen: Uint16Array): IndexedScreen | undefined {
  const colors = [...new Set(screen)];
  if (colors.length > MAX_COLORS) return undefined;
  const places = new Map(colors.map((color, index) => [color, index]));
  const indexes = Uint8Array.from(screen, (color) => places.get(color)!);
  return { palette: colors.map(toRgb), indexes };
}

function nearestPalette(screen: Uint16Array): IndexedScreen {
  const rgba = toRgba(screen);
  const palette = gifenc.quantize(rgba, MAX_COLORS);
  return { palette, indexes: gifenc.applyPalette(rgba, palette) };
}
