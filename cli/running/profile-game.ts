import { dirname, resolve } from "node:path";
import { POOL } from "../../common/pool.ts";
import { shownPath } from "../../common/shown-path.ts";
import { emulatorBackend } from "../../emulator/backends/emulator.ts";
import { Symbols } from "../../emulator/backends/firmware/symbols.ts";
import { profile, profileFirmware, record } from "../../emulator/backends/index.ts";
import type { FirmwareProfile, Profile } from "../../emulator/backends/index.ts";
import { PoolHistory } from "../../emulator/pool/history.ts";
import type { Project } from "../project/project.ts";
import { formatPool, type PoolProfile } from "./profile-pool.ts";
import { packagedFiles, readFirmware } from "./read-firmware.ts";
import { framesToRun, readInputs, requireSave } from "./read-inputs.ts";
import { PROFILE_FRAMES, type InputOptions } from "./run-options.ts";

export interface ProfileOptions extends InputOptions {
  firmware?: string;
  json?: boolean;
}

type GameProfile = Profile & { pool?: PoolProfile };

/** At 25 frames a second; docs/performance.md gives the reasons. */
const BUDGETS = { cycles: 600_000, staticRam: 10_240, stack: 1024 };
const FUNCTIONS_SHOWN = 15;
const LINES_SHOWN = 10;

export async function profileGame(project: Project, given: ProfileOptions): Promise<void> {
  const options = { ...given, frames: framesToRun(given, PROFILE_FRAMES) };
  requireSave(options);
  const measured = await (options.firmware === undefined
    ? measureGame(project, options)
    : measureFirmware(options.firmware, project, options));
  console.log(options.json ? JSON.stringify(measured, null, 2) : formatProfile(measured));
}

async function measureGame(project: Project, options: ProfileOptions): Promise<GameProfile> {
  const { name } = project;
  const inputs = readInputs(options, name);
  const { compileOrRefuse } = await import("../project/compile-project.ts");
  const game = await compileOrRefuse(project);
  // After a fault the C++ may do anything, so its cost would mean nothing.
  let history: PoolHistory | undefined;
  const counting = emulatorBackend(game.script(), name, (exports) => {
    if (exports[POOL]) (history ??= new PoolHistory(exports[POOL])).note();
  });
  const { failure } = await record(counting, inputs);
  if (failure) throw failure;
  const measured = await profile(game.sketch, inputs, { name });
  const shown = (file: string): string => shownPath(resolve(dirname(project.entry), file));
  return {
    ...measured,
    lines: measured.lines?.map((each) => ({ ...each, file: shown(each.file) })),
    pool: history && { ...history.summary, frames: history.frames },
  };
}

function measureFirmware(
  path: string,
  project: Project,
  options: ProfileOptions,
): Promise<Profile> {
  const elf = readFirmware(path);
  const name = new Symbols(elf).sketchName ?? project.name;
  return profileFirmware(elf, readInputs(options, name), { name, files: packagedFiles() });
}

function formatProfile(measured: GameProfile & Partial<FirmwareProfile>): string {
  const { meanCycles, worstCycles, worstFrame, functions, firmware, pool } = measured;
  const figure = (value: number): string => value.toLocaleString("en").padStart(10);
  const row = (label: string, value: number, unit: string, budget?: number): string => {
    const share = budget
      ? `${Math.round((100 * value) / budget)}% of ${figure(budget).trim()}`
      : "";
    return `${label.padEnd(20)}${figure(value)} ${unit.padEnd(8)}${share}`.trimEnd();
  };
  const share = (cycles: number): string => `${((100 * cycles) / meanCycles).toFixed(1)}%`;
  const cost = (cycles: number, what: string): string =>
    `${figure(cycles)} ${share(cycles).padStart(6)}  ${what}`;
  const lines = (measured.lines ?? []).slice(0, LINES_SHOWN);
  const shown = functions.slice(0, FUNCTIONS_SHOWN);
  const hidden = functions.length - shown.length;
  return [
    row("Mean frame", meanCycles, "cycles", BUDGETS.cycles),
    row(`Worst frame (${worstFrame})`, worstCycles, "cycles", BUDGETS.cycles),
    row("Static RAM", measured.staticRam, "bytes", BUDGETS.staticRam),
    ...(pool
      ? [row(`Fullest pool (${pool.fullest.frame})`, pool.fullest.bytes, "bytes", pool.bytes)]
      : []),
    row("Stack", measured.stack, "bytes", BUDGETS.stack),
    row("Flash", measured.flash, "bytes"),
    ...(firmware ? [row("Flash with library", firmware.flash, "bytes")] : []),
    ...(firmware ? [row("RAM never touched", firmware.untouchedRam, "bytes")] : []),
    "",
    ...formatTime(measured.time),
    "",
    "Cycles a frame, by function:",
    ...shown.map(({ name, cycles }) => cost(cycles, name)),
    ...(hidden > 0 ? [`and ${hidden} more, which --json lists`] : []),
    ...(lines.length > 0 ? ["", "The dearest lines:"] : []),
    ...lines.map(({ file, line, cycles }) => cost(cycles, `${file}:${line}`)),
    ...(pool ? ["", ...formatPool(pool)] : []),
  ].join("\n");
}

function formatTime({
  meanMillis,
  worstMillis,
  lateFrames,
  isEstimate,
}: Profile["time"]): string[] {
  const frames = lateFrames === 1 ? "1 frame is" : `${lateFrames} frames are`;
  return [
    `With interrupts and the screen transfer, a frame takes ${isEstimate ? "about " : ""}` +
      `${meanMillis.toFixed(1)} ms, and the worst ${worstMillis.toFixed(1)} ms.`,
    lateFrames === 0 ? "The frame rate holds." : `The frame rate does not hold: ${frames} late.`,
  ];
}
