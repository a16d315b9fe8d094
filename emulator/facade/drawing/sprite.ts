import { Fault } from "../../../common/fault.ts";
import { imageElementBytes } from "../../../common/image-table.ts";
import { toU16, toU8 } from "../integers.ts";
import { machine } from "../machine.ts";
import type { Surface } from "../machine.ts";
import { elementBytes } from "../storage.ts";
import { indexInk, PALETTE_SIZE, paletteColor } from "./pen.ts";

type Data = ArrayLike<number>;

const OPAQUE = -1;
/** A bit of an RGB565 header's frameLoop, of which the library reads only the low byte. */
const FOLLOWS_PALETTE = 0x8000;
const LARGEST_FRAME_BYTES = 0xffff;
const LONGEST_SIDE = 0x7fff;

/** The header of an image's data. Sizes count elements. */
interface Layout {
  indexed: boolean;
  headerSize: number;
  rowSize: number;
  frames: number;
  frameLoop: number;
  transparent: number;
  mode: number;
  /** An imported RGB565 picture, which also shows in an indexed mode. */
  followsPalette: boolean;
}

/** An image's pixels and the state of its animation. */
export class Sprite {
  readonly width: number;
  readonly height: number;
  readonly frames: number;
  frame = 0;
  private readonly layout: Layout;
  private drawsOfThisFrame = 0;
  private lastCounted = toU8(machine.frameCount);

  constructor(private readonly data: Data) {
    this.layout = layoutOf(data);
    const problem = problemWith(data, this.layout);
    if (problem) throw new Fault(problem);
    this.width = data[0];
    this.height = data[1];
    this.frames = this.layout.frames;
  }

  setFrame(frame: number): void {
    this.frame = Math.min(toU16(frame), this.frames - 1);
    this.lastCounted = toU8(machine.frameCount);
    this.drawsOfThisFrame = 0;
  }

  /** Counts the game's frame, once, towards the animation. The library keeps a byte of its number. */
  animate(): void {
    const { frameLoop } = this.layout;
    if (frameLoop === 0 || this.lastCounted === toU8(machine.frameCount)) return;
    this.lastCounted = toU8(machine.frameCount);
    if (++this.drawsOfThisFrame >= frameLoop) this.setFrame((this.frame + 1) % this.frames);
  }

  /**
   * Gives the ink for each pixel of a frame, or undefined where nothing is drawn. The library draws
   * no RGB565 image in an indexed mode.
   */
  inksOn(on: Surface, frame: number): (x: number, y: number) => number | undefined {
    const { data } = this;
    const { indexed, followsPalette, headerSize, rowSize } = this.layout;
    const key = this.key(on);
    return (x, y) => {
      const row = headerSize + (frame * this.height + y) * rowSize;
      const value = indexed ? (data[row + (x >> 1)] >> (x & 1 ? 0 : 4)) & 15 : data[row + x];
      const shown = indexed && !on.indexed ? paletteColor(value) : value;
      if (shown === key) return undefined;
      if (!on.indexed) return shown;
      if (indexed) return indexInk(value);
      return followsPalette ? indexInk(placeInPalette(value, x, y, frame)) : undefined;
    };
  }

  /** The colour that is not drawn, or from indexes to indexes the index, or else `OPAQUE`. */
  private key(on: Surface): number {
    const { indexed, transparent } = this.layout;
    if (!indexed) return transparent === 0 ? OPAQUE : transparent;
    if (transparent > 15) return OPAQUE;
    if (on.indexed) return transparent;
    // The library marks an opaque indexed image with the colour 1.
    return paletteColor(transparent) === 1 ? OPAQUE : paletteColor(transparent);
  }
}

function placeInPalette(color: number, x: number, y: number, frame: number): number {
  for (let place = 0; place < PALETTE_SIZE; place++)
    if (paletteColor(place) === color) return place;
  throw new Fault(
    `pixel (${x}, ${y}) of the image's frame ${frame} has the colour 0x${color.toString(16).padStart(4, "0")}, ` +
      "which an indexed mode cannot show: use one of the palette's, or add it with setPalette",
  );
}

function layoutOf(data: Data): Layout {
  const words: Layout = {
    indexed: false,
    headerSize: 6,
    rowSize: data[0],
    frames: data[2],
    frameLoop: toU8(data[3]),
    transparent: data[4],
    mode: data[5],
    followsPalette: data[3] >= FOLLOWS_PALETTE,
  };
  const bytes: Layout = {
    indexed: true,
    headerSize: 7,
    rowSize: Math.ceil(data[0] / 2),
    frames: data[2] + (data[3] << 8),
    frameLoop: data[4],
    transparent: data[5],
    mode: data[6],
    followsPalette: false,
  };
  return (elementBytes(data) ?? imageElementBytes(data)) === 1 ? bytes : words;
}

function problemWith(data: Data, layout: Layout): string | undefined {
  const { indexed, headerSize, rowSize, frames, mode } = layout;
  const image = indexed ? "an indexed image (u8 data)" : "an RGB565 image (u16 data)";
  if (data.length < headerSize) {
    return `${image} starts with a header of ${headerSize} values, but has ${data.length}`;
  }
  if (mode !== Number(indexed)) {
    return `the header of ${image} ends with ${Number(indexed)}, not ${mode}: correct it, or the table's type`;
  }
  const shape = `${data[0]}x${data[1]} with ${frames} ${frames === 1 ? "frame" : "frames"}`;
  const frameSize = rowSize * data[1];
  if (frameSize * frames === 0) return `${image} of ${shape} is empty`;
  const needed = headerSize + frameSize * frames;
  if (data.length < needed) {
    return `${image} of ${shape} needs ${needed} values, but has ${data.length}`;
  }
  const framesOverflow = frames > 1 && frameSize * (indexed ? 1 : 2) > LARGEST_FRAME_BYTES;
  if (framesOverflow || Math.max(data[0], data[1]) > LONGEST_SIDE) {
    return `${image} of ${shape} overflows the library's 16 bits`;
  }
  return undefined;
}
