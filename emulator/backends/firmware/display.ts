import { RAM_BYTES, RAM_START } from "../../../common/console.ts";
import { Refusal } from "../../../common/user-error.ts";
import { pictureOf, pictureWidth, type DisplayMode } from "../../console/index.ts";
import { PANEL_WIDTH } from "../../hardware/parts/panel.ts";
import type { WholeConsole } from "../../hardware/whole-console.ts";
import { Crash, LIGHT_COUNT, SCREEN_PIXELS } from "../run.ts";
import type { Symbols } from "./symbols.ts";

/** What a firmware shows. It can be found once `gb` is constructed. */
export class Display {
  /** The framebuffer itself. */
  readonly buffer: Uint16Array;
  /** The address of the display's width, which its height follows and its colour mode precedes. */
  private readonly widthAt: number;
  private readonly lightsImage: Uint16Array;

  constructor(
    private readonly console: WholeConsole,
    private readonly symbols: Symbols,
  ) {
    ({ pixels: this.buffer, widthAt: this.widthAt } = this.findImage(80, 64, SCREEN_PIXELS));
    this.lightsImage = this.findImage(2, 4, LIGHT_COUNT).pixels;
  }

  /** The stand-in library drives neither the panel nor the lights. */
  get isWired(): boolean {
    return this.console.panel.written > 0;
  }

  get lights(): Uint16Array {
    return this.isWired ? this.console.lights.colors : this.lightsImage;
  }

  get mode(): DisplayMode {
    const { symbols, widthAt } = this;
    const fields = this.peek(widthAt - 2);
    const size = { width: fields.readUInt16LE(2), height: fields.readUInt16LE(4) };
    if (fields[0] === 0) return size;
    const pointer =
      symbols.find("Gamebuino_Meta::Graphics::colorIndex") ??
      symbols.require("Gamebuino_Meta::Image::colorIndex");
    const colors = this.peek(this.peek(pointer.address).readUInt32LE());
    return { ...size, palette: Array.from({ length: 16 }, (_, i) => colors.readUInt16LE(2 * i)) };
  }

  /** Throws a `Crash` unless the framebuffer's picture is what has reached the panel. */
  checkPanel(): void {
    if (!this.isWired) return;
    const picture = pictureOf(this.buffer, this.mode);
    const width = pictureWidth(picture);
    const shift = width < PANEL_WIDTH ? 1 : 0;
    const { pixels } = this.console.panel;
    for (let place = 0; place < pixels.length; place++) {
      const x = place % PANEL_WIDTH;
      const y = (place - x) / PANEL_WIDTH;
      if (pixels[place] === picture[(y >> shift) * width + (x >> shift)]) continue;
      throw new Crash(`The panel does not show the framebuffer, from its pixel at x ${x}, y ${y}.`);
    }
  }

  private peek(address: number): Buffer {
    const { buffer, byteOffset, length } = this.console.chip.bus.peek(address);
    return Buffer.from(buffer, byteOffset, length);
  }

  /** An image in `gb` is known by its width, height and buffer, so no layout is assumed. */
  private findImage(width: number, height: number, count: number): FoundImage {
    const { address, size } = this.symbols.require("gb");
    const gb = this.peek(address);
    for (let at = 0; at + 8 <= size; at += 4) {
      const offset = gb.readUInt32LE(at + 4) - RAM_START;
      const isInRam = offset >= 0 && offset % 2 === 0 && offset + 2 * count <= RAM_BYTES;
      if (isInRam && gb.readUInt16LE(at) === width && gb.readUInt16LE(at + 2) === height) {
        return { pixels: new Uint16Array(gb.buffer, offset, count), widthAt: address + at };
      }
    }
    throw new Refusal(
      "The firmware has no 80x64 screen: it uses another display mode, or RAM ran out. " +
        "Remove DISPLAY_MODE from config-gamebuino.h, or use less static RAM.",
    );
  }
}

interface FoundImage {
  pixels: Uint16Array;
  widthAt: number;
}
