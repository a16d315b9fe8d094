// What Life keeps in SAVE.SAV. The library deletes blocks or halts the console when a block's
// number, type or length changes, so those are fixed for good; only a blob's content has versions.

import { HEIGHT, WIDTH, isAlive, type Board } from "../engine/board.ts";
import { birthOf, isValidRule, makeRule, survivalOf, type Rule } from "../engine/rule.ts";

/** The library's own default. Blocks that are not named here are spare and never touched. */
export const BLOCK_COUNT = 64;

export const SETTINGS_BLOCK = 0;
export const SETTINGS_BYTES = 64;

/** Slot n, counted from 1, is the blob in block n. */
export const SLOT_COUNT = 8;
export const SLOT_BYTES = 672;

const FORMAT_VERSION = 1;

// Every blob starts with a checksum of all that follows it, then its version.
const CHECKSUM_BYTES = 4;
const VERSION_AT = 4;
const CONTENT_AT = 8;

// A slot, and the settings too, go on with the rule and the edges.
const BIRTH_AT = CONTENT_AT;
const SURVIVAL_AT = CONTENT_AT + 2;
const WALLS_AT = CONTENT_AT + 4;

/** The byte of the settings that holds each one. */
export enum SettingAt {
  Speed = 16,
  Density,
  Coloring,
  Counters,
  AutoRefill,
  Lights,
  Sound,
}

// A slot's cells go row by row, with the leftmost of eight in a byte's lowest bit.
const CELLS_AT = 32;
const ROW_BYTES = WIDTH >> 3;

export enum BlobState {
  Good,
  Empty,
  Damaged,
  Newer,
  NoCard,
}

/** FNV-1a. */
function checksum(blob: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = CHECKSUM_BYTES; i < blob.length; i++) hash = Math.imul(hash ^ blob[i], 0x01000193);
  return hash;
}

function readHalfWord(blob: Uint8Array, at: number): number {
  return blob[at] | (blob[at + 1] << 8);
}

function writeHalfWord(blob: Uint8Array, at: number, value: number): void {
  blob[at] = value;
  blob[at + 1] = value >> 8;
}

export function ruleIn(blob: Uint8Array): Rule {
  return makeRule(readHalfWord(blob, BIRTH_AT), readHalfWord(blob, SURVIVAL_AT));
}

export function wallsIn(blob: Uint8Array): boolean {
  return blob[WALLS_AT] !== 0;
}

/** Judges a blob that the card holds: `Good`, `Damaged` or `Newer`. */
export function inspect(blob: Uint8Array): BlobState {
  if (blob[VERSION_AT] > FORMAT_VERSION) return BlobState.Newer;
  const stored = readHalfWord(blob, 0) | (readHalfWord(blob, 2) << 16);
  if (blob[VERSION_AT] === 0 || stored !== checksum(blob)) return BlobState.Damaged;
  const birthFits = readHalfWord(blob, BIRTH_AT) === birthOf(ruleIn(blob));
  const makesSense = birthFits && isValidRule(ruleIn(blob)) && blob[WALLS_AT] <= 1;
  return makesSense ? BlobState.Good : BlobState.Damaged;
}

/** Completes a blob whose own content is in place. */
export function seal(blob: Uint8Array, rule: Rule, walls: boolean): void {
  blob[VERSION_AT] = FORMAT_VERSION;
  writeHalfWord(blob, BIRTH_AT, birthOf(rule));
  writeHalfWord(blob, SURVIVAL_AT, survivalOf(rule));
  blob[WALLS_AT] = walls ? 1 : 0;
  const sum = checksum(blob);
  writeHalfWord(blob, 0, sum);
  writeHalfWord(blob, 2, sum >> 16);
}

/**
 * Fills a blob of `SLOT_BYTES`. Kept out of line, its variables have left the stack by the time
 * that the library writes the card.
 * @hot
 */
export function encodeSlot(blob: Uint8Array, board: Board, rule: Rule, walls: boolean): void {
  blob.fill(0);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      if (isAlive(board, x, y)) blob[CELLS_AT + y * ROW_BYTES + (x >> 3)] |= 1 << (x & 7);
    }
  }
  seal(blob, rule, walls);
}

/** @inline */
export function slotCell(blob: Uint8Array, x: number, y: number): number {
  return (blob[CELLS_AT + y * ROW_BYTES + (x >> 3)] >> (x & 7)) & 1;
}

/**
 * Takes the cells out of a good slot; `ruleIn` and `wallsIn` give the rest.
 * @hot
 */
export function decodeSlot(blob: Uint8Array, board: Board): void {
  board.fill(0);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) board[2 * x + (y & 1)] |= slotCell(blob, x, y) << (y >> 1);
  }
}
