// What Life keeps in SAVE.SAV. The library deletes blocks or halts the console when a block's
// number, type or length changes, so those are fixed for good; only a blob's content has versions.

import { hashOf } from "../census/period.ts";
import {
  BOARD_WORDS,
  HEIGHT,
  NARROW,
  WIDE,
  WIDE_WORDS,
  WIDTH,
  type Board,
  type Size,
} from "../engine/board.ts";
import { EDGES_COUNT, Edges } from "../engine/edges.ts";
import { birthOf, isValidRule, makeRule, survivalOf, type Rule } from "../engine/rule.ts";

/** The library's own default. Blocks that are not named here are spare and never touched. */
export const BLOCK_COUNT = 64;

export const SETTINGS_BLOCK = 0;
export const SETTINGS_BYTES = 64;

/** Slot n, counted from 1, is the blob in block n. */
export const SLOT_COUNT = 8;
export const SLOT_BYTES = 672;

/** A wide board lies in further blobs of that length, and its slot's own holds a picture of it. */
export const WIDE_PARTS = 4;

/** One more slot, which only the game writes: see backup.ts. Its parts follow its own block. */
export const BACKUP_SLOT = SLOT_COUNT + 1;
export const BACKUP_BLOCK = 43;

export function slotBlock(slot: number): number {
  return slot === BACKUP_SLOT ? BACKUP_BLOCK : slot;
}

export function partBlock(slot: number, part: number): number {
  if (slot === BACKUP_SLOT) return BACKUP_BLOCK + 1 + part;
  return SLOT_COUNT + 1 + (slot - 1) * WIDE_PARTS + part;
}

/** The soup search's finds in the narrow world. Those of the wide one are in the next block. */
export const FINDS_BLOCK = 41;
export const FINDS_BYTES = 128;

/** A blob that needs nothing new is written as version 1, so that the first release still reads it. */
const FIRST_VERSION = 1;
const FORMAT_VERSION = 2;

// Every blob starts with a checksum of all that follows it, then its version.
const CHECKSUM_BYTES = 4;
const VERSION_AT = 4;
const CONTENT_AT = 8;

// A slot, and the settings too, go on with the rule and the edges.
const BIRTH_AT = CONTENT_AT;
const SURVIVAL_AT = CONTENT_AT + 2;
const EDGES_AT = CONTENT_AT + 4;
const WIDE_AT = CONTENT_AT + 5;

// A wide board's slot and its parts all bear the hash of its cells. A board that was half written
// over another has parts that disagree.
const STAMP_AT = 16;
const PART_AT = 20;
const PART_WORDS = WIDE_WORDS >> 2;

/** The byte of the settings that holds each one. */
export enum SettingAt {
  Speed = 16,
  Density,
  Coloring,
  Counters,
  AutoRefill,
  Lights,
  Sound,
  Symmetry,
  /** Four bytes: the rule plus 1, or 0 for none. */
  OwnRule = 24,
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

export function readWord(blob: Uint8Array, at: number): number {
  return readHalfWord(blob, at) | (readHalfWord(blob, at + 2) << 16);
}

export function writeWord(blob: Uint8Array, at: number, value: number): void {
  writeHalfWord(blob, at, value);
  writeHalfWord(blob, at + 2, value >> 16);
}

export function ruleIn(blob: Uint8Array): Rule {
  return makeRule(readHalfWord(blob, BIRTH_AT), readHalfWord(blob, SURVIVAL_AT));
}

export function edgesIn(blob: Uint8Array): Edges {
  return blob[EDGES_AT];
}

export function sizeIn(blob: Uint8Array): Size {
  return blob[WIDE_AT] !== 0 ? WIDE : NARROW;
}

export function stampIn(blob: Uint8Array): number {
  return readWord(blob, STAMP_AT);
}

/** Judges a blob that the card holds: `Good`, `Damaged` or `Newer`. */
export function inspect(blob: Uint8Array): BlobState {
  if (blob[VERSION_AT] > FORMAT_VERSION) return BlobState.Newer;
  if (blob[VERSION_AT] === 0 || readWord(blob, 0) !== checksum(blob)) return BlobState.Damaged;
  const birthFits = readHalfWord(blob, BIRTH_AT) === birthOf(ruleIn(blob));
  const worldFits = blob[EDGES_AT] < EDGES_COUNT && blob[WIDE_AT] <= 1;
  const makesSense = birthFits && isValidRule(ruleIn(blob)) && worldFits;
  return makesSense ? BlobState.Good : BlobState.Damaged;
}

/** Completes a blob whose own content is in place. */
export function seal(blob: Uint8Array, rule: Rule, edges: Edges, size: Size = NARROW): void {
  const wide = size.words === WIDE_WORDS;
  blob[VERSION_AT] = wide || edges === Edges.Absorbing ? FORMAT_VERSION : FIRST_VERSION;
  writeHalfWord(blob, BIRTH_AT, birthOf(rule));
  writeHalfWord(blob, SURVIVAL_AT, survivalOf(rule));
  blob[EDGES_AT] = edges;
  blob[WIDE_AT] = wide ? 1 : 0;
  writeWord(blob, 0, checksum(blob));
}

/**
 * Fills a blob of `SLOT_BYTES`. Kept out of line, its variables have left the stack by the time
 * that the library writes the card.
 * @hot
 */
// prettier-ignore
export function encodeSlot(
  blob: Uint8Array, board: Board, rule: Rule, edges: Edges, size: Size = NARROW,
): void {
  const wide = size.words === WIDE_WORDS;
  blob.fill(0);
  for (let i = 0; i < BOARD_WORDS; i++) {
    const x = i >> 1;
    const first = 8 * x + 2 * (i & 1);
    // In a wide board's picture, a cell stands for a square of four.
    let lane = wide ? board[first] | board[first + 1] | board[first + 4] | board[first + 5] : board[i];
    for (let at = CELLS_AT + (i & 1) * ROW_BYTES + (x >> 3); lane !== 0; at += 2 * ROW_BYTES) {
      blob[at] |= (lane & 1) << (x & 7);
      lane = (lane >>> 1) | 0;
    }
  }
  if (wide) writeWord(blob, STAMP_AT, hashOf(board, size));
  seal(blob, rule, edges, size);
}

/** @inline */
export function slotCell(blob: Uint8Array, x: number, y: number): number {
  return (blob[CELLS_AT + y * ROW_BYTES + (x >> 3)] >> (x & 7)) & 1;
}

/**
 * Takes the cells out of a good slot of the narrow world.
 * @hot
 */
export function decodeSlot(blob: Uint8Array, board: Board): void {
  board.fill(0, 0, BOARD_WORDS);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) board[2 * x + (y & 1)] |= slotCell(blob, x, y) << (y >> 1);
  }
}

/** Fills a blob of `SLOT_BYTES` with 40 columns of a wide board, as their words. @hot */
export function encodePart(blob: Uint8Array, board: Board, part: number): void {
  blob.fill(0);
  writeWord(blob, STAMP_AT, hashOf(board, WIDE));
  blob[PART_AT] = part;
  for (let i = 0; i < PART_WORDS; i++)
    writeWord(blob, CELLS_AT + 4 * i, board[part * PART_WORDS + i]);
  seal(blob, 0, Edges.Torus, WIDE);
}

/** Whether a blob is sound, and is that part of the board with that stamp. */
export function isPartOf(blob: Uint8Array, stamp: number, part: number): boolean {
  return inspect(blob) === BlobState.Good && stampIn(blob) === stamp && blob[PART_AT] === part;
}

/** @hot */
export function decodePart(blob: Uint8Array, board: Board, part: number): void {
  for (let i = 0; i < PART_WORDS; i++)
    board[part * PART_WORDS + i] = readWord(blob, CELLS_AT + 4 * i);
}
