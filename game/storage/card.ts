// Reads and writes the SD card. format.ts has the layout.

import { gb, SAVETYPE_BLOB, type SaveDefault } from "gamebuino-ts";
import { COLORING_COUNT, COUNTERS_COUNT, DENSITIES, SPEEDS, settings } from "../settings.ts";
import { resetAges } from "../world/ages.ts";
import { beginBoardEdit } from "../world/edits.ts";
import { cells, setLaws, world } from "../world/world.ts";
import {
  BLOCK_COUNT,
  BlobState,
  SETTINGS_BLOCK,
  SETTINGS_BYTES,
  SLOT_BYTES,
  SettingAt,
  decodeSlot,
  encodeSlot,
  inspect,
  ruleIn,
  seal,
  wallsIn,
} from "./format.ts";

const BLOCKS: readonly SaveDefault[] = [
  { block: SETTINGS_BLOCK, type: SAVETYPE_BLOB, length: SETTINGS_BYTES },
  { block: 1, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 2, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 3, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 4, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 5, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 6, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 7, type: SAVETYPE_BLOB, length: SLOT_BYTES },
  { block: 8, type: SAVETYPE_BLOB, length: SLOT_BYTES },
];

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

/** Returns whether it was written. */
export function saveSlot(slot: number): boolean {
  const blob = new Uint8Array(SLOT_BYTES);
  encodeSlot(blob, cells, world.rule, world.walls ? 1 : 0);
  return gb.save.set(slot, blob);
}

/** Returns false, and changes nothing, unless the slot is good. */
export function loadSlot(slot: number): boolean {
  const blob = new Uint8Array(SLOT_BYTES);
  if (readBlob(slot, blob) !== BlobState.Good) return false;
  beginBoardEdit();
  decodeSlot(blob, cells);
  resetAges(cells);
  setLaws(ruleIn(blob), wallsIn(blob));
  return true;
}

function readSettings(blob: Uint8Array): BlobState {
  const state = readBlob(SETTINGS_BLOCK, blob);
  if (state !== BlobState.Good) return state;
  const makesSense =
    blob[SettingAt.Speed] < SPEEDS.length &&
    blob[SettingAt.Density] < DENSITIES.length &&
    blob[SettingAt.Coloring] < COLORING_COUNT &&
    blob[SettingAt.Counters] < COUNTERS_COUNT;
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
  setLaws(ruleIn(blob), wallsIn(blob));
  settings.speed = blob[SettingAt.Speed];
  settings.density = blob[SettingAt.Density];
  settings.coloring = blob[SettingAt.Coloring];
  settings.counters = blob[SettingAt.Counters];
  settings.autoRefill = blob[SettingAt.AutoRefill] !== 0;
  settings.lights = blob[SettingAt.Lights] !== 0;
  settings.sound = blob[SettingAt.Sound] !== 0;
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
  seal(blob, world.rule, world.walls ? 1 : 0);
  settings.changed = false;
  return gb.save.set(SETTINGS_BLOCK, blob);
}
