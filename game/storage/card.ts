// Reads and writes the SD card. format.ts has the layout.

import { gb, type u8 } from "gamebuino-ts";
import { NARROW, WIDE, WIDE_WORDS, type Board, type Size } from "../engine/board.ts";
import type { Edges } from "../engine/edges.ts";
import { isValidRule, type Rule } from "../engine/rule.ts";
import { SYMMETRY_COUNT } from "../engine/sowing.ts";
import { FULL_FRAME, overspend } from "../frame.ts";
import { findRule } from "../library/rules.ts";
import {
  COLORING_COUNT,
  COUNTERS_COUNT,
  DENSITIES,
  NO_RULE,
  SPEEDS,
  settings,
} from "../settings.ts";
import { resetAges } from "../world/ages.ts";
import { beginReplacement } from "../world/replacing.ts";
import { releaseOwn, setEdited } from "../world/starts.ts";
import { Origin, cells, isWide, type Run } from "../world/world.ts";
import { BLOCKS } from "./blocks.ts";
import {
  BACKUP_SLOT,
  BLOCK_COUNT,
  BlobState,
  SETTINGS_BLOCK,
  SETTINGS_BYTES,
  SLOT_BYTES,
  SettingAt,
  WIDE_PARTS,
  decodePart,
  decodeSlot,
  edgesIn,
  encodePart,
  encodeSlot,
  inspect,
  isPartOf,
  partBlock,
  readWord,
  ruleIn,
  seal,
  sizeIn,
  slotBlock,
  stampIn,
  writeWord,
} from "./format.ts";

export function openCard(): void {
  gb.save.config(BLOCK_COUNT, BLOCKS);
}

/**
 * A blob and the library's SD code make the deepest stack, so no frame may lie between them.
 * @inline
 */
export function readBlob(block: number, blob: Uint8Array): BlobState {
  if (!gb.sdInited) return BlobState.NoCard;
  return gb.save.get(block, blob) ? inspect(blob) : BlobState.Empty;
}

// A blob takes most of the stack that the game may use. So the functions that hold one are kept out
// of line, with `@hot`, and call as little as they can.

/** The slot's own blob goes last, so a board that it names has been written whole. @hot */
export function saveSlot(slot: number, board: Board, run: Run): boolean {
  const blob = new Uint8Array(SLOT_BYTES);
  const wide = run.size.words === WIDE_WORDS;
  for (let part = 0; wide && part < WIDE_PARTS; part++) {
    encodePart(blob, board, part);
    if (!gb.save.set(partBlock(slot, part), blob)) return false;
  }
  encodeSlot(blob, board, run.rule, run.edges, run.size);
  if (wide) overspend(FULL_FRAME);
  return gb.save.set(slotBlock(slot), blob);
}

export interface Label {
  rule: Rule;
  /** An `Edges`. */
  edges: u8;
  wide: boolean;
}

/** That of the last good slot that was inspected. */
export const label: Label = { rule: 0, edges: 0, wide: false };

/** A wide board is good only if all its parts are. @hot */
export function inspectSlot(slot: number): BlobState {
  const blob = new Uint8Array(SLOT_BYTES);
  const state = readBlob(slotBlock(slot), blob);
  if (state !== BlobState.Good) return state;
  label.rule = ruleIn(blob);
  label.edges = edgesIn(blob);
  label.wide = sizeIn(blob).words === WIDE_WORDS;
  const stamp = stampIn(blob);
  for (let part = 0; label.wide && part < WIDE_PARTS; part++) {
    const found = gb.save.get(partBlock(slot, part), blob);
    if (!found || !isPartOf(blob, stamp, part)) return BlobState.Damaged;
  }
  return state;
}

/** @hot */
function readCells(slot: number): void {
  const blob = new Uint8Array(SLOT_BYTES);
  for (let part = 0; part < (label.wide ? WIDE_PARTS : 1); part++) {
    gb.save.get(label.wide ? partBlock(slot, part) : slotBlock(slot), blob);
    if (label.wide) decodePart(blob, cells, part);
    else decodeSlot(blob, cells);
  }
}

/** Starts an empty board of the player's own, whose laws are the player's from now on. */
export function beginLoading(size: Size, rule: Rule, edges: Edges): void {
  beginReplacement(Origin.Own, size, rule, edges, false);
  settings.rule = rule;
  settings.edges = edges;
  settings.wide = isWide();
  setEdited(false);
}

/**
 * Returns false, and changes nothing, unless the slot is good. The caller has asked whether the
 * player's board may go.
 */
export function loadSlot(slot: number): boolean {
  if (inspectSlot(slot) !== BlobState.Good) return false;
  beginLoading(label.wide ? WIDE : NARROW, label.rule, label.edges);
  releaseOwn();
  setEdited(slot === BACKUP_SLOT);
  readCells(slot);
  resetAges();
  if (isWide()) overspend(FULL_FRAME);
  return true;
}

function readSettings(blob: Uint8Array): BlobState {
  const state = readBlob(SETTINGS_BLOCK, blob);
  if (state !== BlobState.Good) return state;
  const makesSense =
    blob[SettingAt.Speed] < SPEEDS.length &&
    blob[SettingAt.Density] < DENSITIES.length &&
    blob[SettingAt.Coloring] < COLORING_COUNT &&
    blob[SettingAt.Counters] < COUNTERS_COUNT &&
    blob[SettingAt.Symmetry] < SYMMETRY_COUNT;
  return makesSense ? BlobState.Good : BlobState.Damaged;
}

export function settingsOnCard(): BlobState {
  const blob = new Uint8Array(SETTINGS_BYTES);
  return readSettings(blob);
}

/** Changes nothing unless the settings on the card are good. */
export function loadSettings(): BlobState {
  const blob = new Uint8Array(SETTINGS_BYTES);
  const state = readSettings(blob);
  if (state !== BlobState.Good) return state;
  const ownRule = readWord(blob, SettingAt.OwnRule) - 1;
  settings.rule = ruleIn(blob);
  settings.ownRule = isValidRule(ownRule) ? ownRule : NO_RULE;
  // The first release had no place for it but the rule in force.
  if (settings.ownRule === NO_RULE && findRule(settings.rule) < 0) settings.ownRule = settings.rule;
  settings.edges = edgesIn(blob);
  settings.wide = sizeIn(blob).words === WIDE_WORDS;
  settings.speed = blob[SettingAt.Speed];
  settings.density = blob[SettingAt.Density];
  settings.coloring = blob[SettingAt.Coloring];
  settings.counters = blob[SettingAt.Counters];
  settings.autoRefill = blob[SettingAt.AutoRefill] !== 0;
  settings.lights = blob[SettingAt.Lights] !== 0;
  settings.sound = blob[SettingAt.Sound] !== 0;
  settings.symmetry = blob[SettingAt.Symmetry];
  return state;
}

/** Returns whether they were written. */
export function saveSettings(): boolean {
  const blob = new Uint8Array(SETTINGS_BYTES);
  blob[SettingAt.Speed] = settings.speed;
  blob[SettingAt.Density] = settings.density;
  blob[SettingAt.Coloring] = settings.coloring;
  blob[SettingAt.Counters] = settings.counters;
  blob[SettingAt.AutoRefill] = settings.autoRefill ? 1 : 0;
  blob[SettingAt.Lights] = settings.lights ? 1 : 0;
  blob[SettingAt.Sound] = settings.sound ? 1 : 0;
  blob[SettingAt.Symmetry] = settings.symmetry;
  writeWord(blob, SettingAt.OwnRule, settings.ownRule + 1);
  seal(blob, settings.rule, settings.edges, settings.wide ? WIDE : NARROW);
  return gb.save.set(SETTINGS_BLOCK, blob);
}

/**
 * Call it after each change: the console can be switched off at any moment. Settings that this
 * version cannot read stay until the player has been asked.
 */
export function keepSettings(): void {
  const state = settingsOnCard();
  settings.unsaved = state === BlobState.Damaged || state === BlobState.Newer || !saveSettings();
}
