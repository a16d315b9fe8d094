import { NARROW, type Size } from "../../../game/engine/board.ts";
import { CELLS_A_WORD, cellsWord, loadWord } from "../../../game/desktop/protocol.ts";
import { BUTTON_NAMES, type ButtonName } from "../../../emulator/inputs.ts";

/**
 * The button masks of a script such as "30 MENU DOWN*2 A+RIGHT:12". A number waits that many
 * frames, a name is a press and a release, `*n` repeats it, and `:n` holds it for n frames.
 */
export function buttonsOf(script: string): number[] {
  return script
    .split(/\s+/)
    .filter(Boolean)
    .flatMap((token) => {
      if (/^\d+$/.test(token)) return Array(Number(token)).fill(0);
      const [, names, mark, count] = /^([A-Z+]+)(?:([*:])(\d+))?$/.exec(token)!;
      const mask = names.split("+").reduce((sum, name) => {
        if (!BUTTON_NAMES.includes(name as ButtonName))
          throw new Error(`There is no button ${name}.`);
        return sum | (1 << BUTTON_NAMES.indexOf(name as ButtonName));
      }, 0);
      if (mark === ":") return Array(Number(count)).fill(mask);
      return Array(Number(count ?? 1))
        .fill([mask, 0])
        .flat();
    });
}

const MENU_ROWS = [
  "edit",
  "patterns",
  "restart",
  "world",
  "options",
  "slots",
  "look",
  "census",
  "soups",
  "own",
  "help",
];

/** Opens an entry of the menu from the grid. The menu remembers the entry that was chosen last. */
export function open(entry: string, last = "edit"): string {
  const distance = MENU_ROWS.indexOf(entry) - MENU_ROWS.indexOf(last);
  return `MENU ${distance < 0 ? "UP" : "DOWN"}*${Math.abs(distance)} A`;
}

/** The words that load a board, given as `alive(x, y)`. */
export function boardWords(
  alive: (x: number, y: number) => unknown,
  rule: number,
  edges: boolean | number,
  size: Size = NARROW,
): number[] {
  const words = [loadWord(rule, Number(edges), size)];
  for (let y = 0; y < size.height; y++) {
    for (let x = 0; x < size.width; x += CELLS_A_WORD) {
      let cells = 0;
      for (let k = 0; k < CELLS_A_WORD; k++) if (alive(x + k, y)) cells |= 1 << k;
      if (cells !== 0) words.push(cellsWord(x, y, cells, size));
    }
  }
  return words;
}
