import { builtInGlyph, CELL_HEIGHT, CELL_WIDTH } from "../../../emulator/facade/drawing/font.ts";
import { toRgb, type Rgb } from "../../../emulator/pictures/pixels.ts";
import { dimmed, paint, type Picture } from "./picture.ts";
import { ICON, TITLE_SCREEN } from "./read-art.ts";

const WHITE: Rgb = [255, 255, 255];
const ICON_COLORS: Rgb[] = [
  [214, 48, 49],
  [225, 112, 30],
  [38, 158, 88],
  [16, 150, 160],
  [40, 112, 214],
  [120, 80, 208],
  [204, 62, 140],
];
/** The console blinks a frame around the title screen. */
const MARGIN = 3;

/** Whether a pixel belongs to some text. */
type Lettering = (x: number, y: number) => boolean;

function centred(lines: string[], scale: number, { width, height }: typeof ICON): Lettering {
  const top = (height - (lines.length * CELL_HEIGHT - 1) * scale) >> 1;
  return (x, y) => {
    const row = Math.floor((y - top) / scale);
    const line = lines[Math.floor(row / CELL_HEIGHT)] ?? "";
    const left = (width - (line.length * CELL_WIDTH - 1) * scale) >> 1;
    const column = Math.floor((x - left) / scale);
    const character = line[Math.floor(column / CELL_WIDTH)];
    const bits = character ? (builtInGlyph(character)[column % CELL_WIDTH] ?? 0) : 0;
    return ((bits >> (row % CELL_HEIGHT)) & 1) === 1;
  };
}

/** "StarCatcher2" and "star-catcher-2" both give STAR, CATCHER and 2. */
function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [name];
  return words.map((word) => word.toUpperCase());
}

function wrapped(words: string[], scale: number): string[] {
  const most = Math.floor((TITLE_SCREEN.width - 2 * MARGIN + scale) / (CELL_WIDTH * scale));
  return words.join(" ").match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, "g")) ?? [];
}

/** The game's name on a dark band, over one of its screens. */
export function defaultTitleScreen(name: string, screen: Uint16Array): Picture {
  const { width, height } = TITLE_SCREEN;
  const words = wordsOf(name);
  const large = wrapped(words, 2);
  const fitsLarge = large.length <= 2 && large.join(" ") === words.join(" ");
  const [lines, scale] = fitsLarge ? [large, 2] : [wrapped(words, 1), 1];
  const isText = centred(lines, scale, TITLE_SCREEN);
  const bandReach = ((lines.length * CELL_HEIGHT - 1) * scale) / 2 + MARGIN;
  return paint(width, height, (x, y) => {
    const isInBand = Math.abs(y + 0.5 - height / 2) <= bandReach;
    return isText(x, y) ? WHITE : dimmed(toRgb(screen[y * width + x]), isInBand ? 0.15 : 1);
  });
}

/** The game's initials, on a colour that its name picks. */
export function defaultIcon(name: string): Picture {
  const { width, height } = ICON;
  const initials = wordsOf(name)
    .map((word) => word[0])
    .join("")
    .slice(0, 3);
  const isText = centred([initials], 5 - initials.length, ICON);
  const sum = [...name].reduce((total, character) => total + character.charCodeAt(0), 0);
  const color = ICON_COLORS[sum % ICON_COLORS.length];
  return paint(width, height, (x, y) => {
    if (isText(x, y)) return WHITE;
    const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return dimmed(color, isEdge || isText(x - 1, y - 1) ? 0.4 : 1 - (0.35 * y) / height);
  });
}
