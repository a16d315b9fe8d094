import { SaveFile } from "../../../emulator/console/save-file.ts";
import {
  BLOCK_COUNT,
  FINDS_BLOCK,
  FINDS_BYTES,
  SETTINGS_BYTES,
  SLOT_BYTES,
} from "../../../game/storage/format.ts";
import { fixture } from "./oracle.ts";
import { open } from "./script.ts";

/** A save whose settings and first two slots this version cannot read. */
function unreadableSave(settingsVersion: number): Uint8Array {
  const file = SaveFile.create("GameOfLife", BLOCK_COUNT);
  file.setBlob(0, Uint8Array.of(1, 2, 3, 4, settingsVersion), SETTINGS_BYTES);
  file.setBlob(1, Uint8Array.of(1, 2, 3, 4, 1), SLOT_BYTES);
  file.setBlob(2, Uint8Array.of(1, 2, 3, 4, 3), SLOT_BYTES);
  file.setBlob(FINDS_BLOCK, Uint8Array.of(1, 2, 3, 4, settingsVersion), FINDS_BYTES);
  return file.toBytes();
}

const damaged = { save: unreadableSave(1) };
const newer = { save: unreadableSave(3) };
const saved = { save: new Uint8Array(fixture("version-1.sav")) };
const noCard = { card: false };

const patterns = open("patterns");
const gun = `${patterns} DOWN*3`;
const world = open("world");
const options = open("options");
const slots = open("slots");
const soups = open("soups");
const SETTLED = "UP*4 70";
const REPLAYING = `${open("edit")} A B B UP*4 30 A LEFT 12`;
const WIDEN = `${world} UP*2 A MENU`;
/** Leaves the grid paused on a row of three cells. */
const DRAWN = `${open("edit")} MENU UP A B A RIGHT A RIGHT A B`;
const BACKED_UP = `${DRAWN} 20 A 99 ${open("edit")} A B 9`;
const otherCounts = "RIGHT A ".repeat(7);

/**
 * Every screen and message of the game, each at the end of a script from power-on. `says` is some
 * of its English text, and the manual shows those with `manual`.
 */
export const TOUR = [
  { name: "grid", script: "60", manual: true },
  { name: "paused", script: "60 B", says: "Gen 60", manual: true },
  { name: "speed", script: "60 UP 80 UP*4", says: "Speed Max" },
  { name: "slow", script: "60 DOWN*4", says: "Speed 1/s" },
  { name: "graph", script: `${options} DOWN*2 A A MENU 140`, says: "Pop ", manual: true },
  { name: "period", script: `${SETTLED} B`, says: "Settled at", manual: true },
  { name: "ship", script: `${patterns} DOWN*2 A A 30`, says: "c/4 diagonal", manual: true },
  { name: "hints-second", script: "UP 30", says: "Step" },
  { name: "hints-third", script: "UP 60", says: "Refill at random" },
  {
    name: "started",
    script: `${world} A RIGHT*4 B MENU ${open("patterns", "world")} DOWN*3 A A 40`,
    says: "Rule: ConwayEdges: Absorbing",
  },
  { name: "undo", script: `${DRAWN} B 30 A 9`, says: "Undo the refill", manual: true },
  { name: "undo-start", script: `${DRAWN} ${patterns} DOWN*3 A A 9`, says: "Undo" },
  { name: "backed-up", script: BACKED_UP, says: "Old board kept", manual: true },
  { name: "not-backed-up", script: BACKED_UP, start: noCard, says: "board is not kept" },
  { name: "backup", script: `${BACKED_UP} ${slots} LEFT`, says: "Backup", manual: true },
  { name: "wide", script: `${WIDEN} 150`, manual: true },
  {
    name: "wide-paused",
    script: `${options} DOWN*2 A A B UP A UP*2 A MENU 100 B 52`,
    says: "Pop ",
  },
  {
    name: "wide-ship",
    script: `${patterns} DOWN*3 LEFT*3 A A 140 B`,
    says: "(2,1)c/6 oblique",
    manual: true,
  },
  {
    name: "wide-editor",
    script: `${WIDEN} 99 ${open("edit", "world")} MENU DOWN A A A B`,
    says: "x80 y64",
  },
  {
    name: "wide-stamp",
    script: `${WIDEN} 99 ${open("patterns", "world")} DOWN*3 LEFT A DOWN A`,
    says: "Stamp",
  },
  { name: "wide-slot", script: `${WIDEN} 99 ${open("slots", "world")} DOWN A 2`, says: "160×128" },
  {
    name: "wide-replay",
    script: `${WIDEN} ${open("edit", "world")} A B B UP*4 70 A LEFT 3`,
    says: "Replaying",
  },
  {
    name: "wide-loss",
    script: `${WIDEN} ${open("edit", "world")} A B ${open("world")} UP*2 A`,
    says: "Your board will not",
  },
  {
    name: "wide-load-loss",
    script: `${slots} DOWN A B UP*2 A UP*2 A B UP*3 A A B ${slots} A`,
    says: "Lose your board?",
  },
  { name: "zoom", script: `60 ${open("look")} A RIGHT*3`, says: "Zoom ×4", manual: true },
  {
    name: "zoom-following",
    script: `${patterns} DOWN*2 A A ${open("look", "patterns")} A A MENU 150`,
    says: "Stop following",
  },
  { name: "zoom-wide", script: `${WIDEN} 60 ${open("look", "world")} A*4`, says: "Zoom ×1" },
  { name: "census", script: `${SETTLED} ${open("census")} 9`, says: "blinker", manual: true },
  { name: "census-early", script: `200 ${open("census")} 30 DOWN*9`, says: "other cells" },
  { name: "census-counting", script: `200 ${open("census")}`, says: "Counting" },
  {
    name: "census-empty",
    script: `${open("edit")} MENU UP A B B ${open("census")} 3`,
    says: "Nothing lives",
  },
  { name: "soups", script: soups, says: "16×16", manual: true },
  { name: "soups-symmetry", script: `${soups} DOWN LEFT`, says: "Four mirrors" },
  { name: "soups-no-card", script: soups, start: noCard, says: "finds not saved" },
  { name: "soups-damaged", script: soups, start: damaged, says: "Damaged finds" },
  { name: "soups-newer", script: soups, start: newer, says: "From newer version" },
  { name: "search", script: `${soups} DOWN LEFT UP A 64`, says: "Rarest", manual: true },
  { name: "finds-none", script: `${soups} UP A`, says: "None yet" },
  { name: "finds-longest", script: `${soups} DOWN LEFT UP A 64 B DOWN*2 A`, says: "generations" },
  { name: "finds", script: `${soups} DOWN LEFT UP A 64 B UP A`, says: "Soup ", manual: true },
  { name: "menu-end", script: "MENU UP*3", says: "Back to my board" },
  { name: "library-ship", script: `${patterns} DOWN*2 RIGHT*12`, says: "2c/7 orthogonal" },
  { name: "library-wide", script: `${patterns} DOWN*3 LEFT*3 A`, says: "World: 160×128" },
  { name: "library-too-wide", script: `${patterns} DOWN*3 LEFT A DOWN A`, says: "Needs world" },
  { name: "world-absorbing", script: `${world} DOWN LEFT`, says: "Absorbing" },
  { name: "world-narrow", script: `${world} UP*2`, says: "80×64" },
  { name: "world-wide", script: `${world} UP*2 A`, says: "160×128", manual: true },
  { name: "still", script: `${patterns} A A 5`, says: "Still life" },
  { name: "dead", script: `${open("edit")} MENU UP A B B B 3`, says: "Died out" },
  { name: "replay", script: REPLAYING, says: "Replaying", manual: true },
  { name: "replay-cancelled", script: `${REPLAYING} B 9`, says: "Gen 0" },
  { name: "refilled", script: `${world} UP A B UP*2 A A A 90 B`, says: "Undo the refill" },
  { name: "saved-settings", script: "60", start: saved, says: "Gen 120" },
  { name: "menu", script: "MENU", says: "Edit cells", manual: true },
  { name: "editor", script: `200 ${open("edit")} LEFT*2 UP`, says: "x38 y31", manual: true },
  { name: "editor-tools", script: `200 ${open("edit")} MENU DOWN A`, says: "Undo", manual: true },
  { name: "editor-whole", script: `200 ${open("edit")} MENU DOWN A A B A`, says: "Tools" },
  {
    name: "editor-stroke",
    script: `${open("edit")} MENU DOWN A*3 DOWN A B A+UP+LEFT:200`,
    says: "Draw",
  },
  { name: "library", script: `${patterns} DOWN RIGHT*7`, says: "pulsar", manual: true },
  { name: "library-gun", script: gun, says: "Period 30" },
  {
    name: "library-methuselah",
    script: `${patterns} DOWN*6 RIGHT*3`,
    says: "1199 in 80×64",
    manual: true,
  },
  { name: "library-last", script: `${patterns} LEFT`, says: "Others" },
  { name: "library-use", script: `${gun} A`, says: "Start it alone", manual: true },
  { name: "stamp", script: `900 ${gun} A DOWN A UP*3`, says: "Stamp", manual: true },
  { name: "stamp-tools", script: `900 ${patterns} DOWN*2 RIGHT A DOWN A MENU A`, says: "Flip" },
  { name: "stamp-wrapped", script: `${gun} A DOWN A LEFT*30 A MENU UP A UP A`, says: "Undo" },
  { name: "stamp-flipped", script: `${gun} A DOWN A RIGHT*30 MENU DOWN A UP A A B`, says: "x70" },
  { name: "world", script: world, says: "B3/S23" },
  { name: "world-torus", script: `${world} DOWN`, says: "Torus" },
  { name: "world-walls", script: `${world} DOWN A`, says: "Walls" },
  { name: "world-density", script: `${world} DOWN*2 LEFT`, says: "40%" },
  { name: "world-refill", script: `${world} UP A`, says: "ash is left" },
  { name: "world-long-rule", script: `${world} A RIGHT*4 DOWN ${otherCounts} B`, says: "own" },
  { name: "rule-named", script: `${world} A RIGHT*4`, says: "Life without Death" },
  { name: "rule", script: `${world} A RIGHT DOWN RIGHT*3`, says: "HighLife", manual: true },
  { name: "options", script: `${options} DOWN`, says: "By age", manual: true },
  { name: "options-speed", script: `${options} RIGHT*3`, says: "200/s" },
  { name: "options-cycling", script: `${options} DOWN A`, says: "Cycling" },
  { name: "options-plain", script: `${options} DOWN LEFT`, says: "Plain" },
  { name: "options-counters", script: `${options} DOWN*2 A`, says: "Numbers" },
  { name: "options-lights", script: `${options} UP*2 A`, says: "They rise" },
  { name: "options-sound", script: `${options} UP A`, says: "Its pitch" },
  { name: "slot-empty", script: `${slots} A`, says: "Not loaded" },
  { name: "slots", script: `300 ${slots} DOWN A`, says: "Saved", manual: true },
  { name: "slot-replace", script: `300 ${slots} DOWN A A`, says: "Replace it?" },
  { name: "slot-damaged", script: slots, start: damaged, says: "Damaged" },
  { name: "slot-newer", script: `${slots} RIGHT A`, start: damaged, says: "newer version" },
  { name: "slot-no-card", script: `${slots} DOWN A`, start: noCard, says: "No SD card" },
  { name: "settings-no-card", script: `${options} A MENU`, start: noCard, says: "not saved" },
  { name: "settings-damaged", script: "30", start: damaged, says: "damaged" },
  { name: "settings-newer", script: "30", start: newer, says: "a newer version" },
  {
    name: "settings-replace",
    script: `${options} A MENU`,
    start: newer,
    says: "Replace them?",
    manual: true,
  },
  { name: "settings-replaced", script: `${options} A MENU A`, start: newer, says: "Pause" },
  { name: "help", script: open("help"), says: "Refill at random", manual: true },
  { name: "help-rule", script: `${open("help")} RIGHT`, says: "Conway's rule", manual: true },
  {
    name: "help-colours",
    script: `${open("help")} LEFT`,
    says: "Stéphane Calderoni",
    manual: true,
  },
];
