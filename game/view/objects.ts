// The names and pictures of what the census finds.

import { gb, type u8 } from "gamebuino-ts";
import { ObjectKind, forEachCellOf, type Code } from "../census/apgcode.ts";
import { figureOfRarity, kindOfRarity, nameOfRarity } from "../census/finds.ts";
import { NAMED_OBJECTS, UNNAMED } from "../census/names.ts";
import type { Symmetry } from "../engine/sowing.ts";
import { tr } from "../language.ts";
import { beginPicture, drawPictureCell } from "./picture.ts";

/** In the order of `Symmetry`. */
const SYMMETRY_NAMES: readonly (readonly string[])[] = [
  ["No symmetry", "Sans symétrie"],
  ["One mirror", "Un miroir"],
  ["Half turn", "Demi-tour"],
  ["Two mirrors", "Deux miroirs"],
  ["Quarter turn", "Quart de tour"],
  ["Four mirrors", "Quatre miroirs"],
];

export function symmetryName(symmetry: Symmetry): string {
  return tr(SYMMETRY_NAMES[symmetry][0], SYMMETRY_NAMES[symmetry][1]);
}

/** Prints an object's name where the pen is, or else what it is, in 16 characters at most. */
export function printRarity(rarity: number): void {
  const place = nameOfRarity(rarity);
  const figure = figureOfRarity(rarity);
  if (place !== UNNAMED) {
    gb.display.print(tr(NAMED_OBJECTS[place].name, NAMED_OBJECTS[place].frenchName));
  } else if (kindOfRarity(rarity) === ObjectKind.StillLife) {
    gb.display.print(`${tr("still life ", "stable de ")}${figure}`);
  } else if (kindOfRarity(rarity) === ObjectKind.Oscillator) {
    gb.display.print(`${tr("oscillator p", "oscillateur p")}${figure}`);
  } else {
    gb.display.print(`${tr("spaceship p", "vaisseau p")}${figure}`);
  }
}

let width: u8 = 0;
let height: u8 = 0;

function enclose(x: number, y: number): void {
  width = Math.max(width, x + 1);
  height = Math.max(height, y + 1);
}

export function drawObject(code: Code, left: number, top: number, side: number): void {
  width = 0;
  height = 0;
  forEachCellOf(code, enclose);
  beginPicture(left, top, side, side, width, height);
  forEachCellOf(code, drawPictureCell);
}
