import { UserError } from "../../common/user-error.ts";
import { findArmCompiler, profile, type Profile } from "../../emulator/backends/index.ts";
import { DEFAULT_START } from "../../emulator/inputs.ts";
import type { Version } from "./baseline.ts";

const FRAMES = 100;

/** A line for each cost that can be told on this machine. */
export async function costChanges(before: Version, after: Version): Promise<string[]> {
  const hasCompiler = findArmCompiler() !== undefined;
  if (!hasCompiler)
    console.error('Flash and cycles need an ARM compiler. "gbts setup" brings one.');
  const old = hasCompiler ? await measure(before) : undefined;
  const now = old && (await measure(after));
  if (!old || !now) return [change("Static RAM", "bytes", before.staticRam, after.staticRam!)];
  // The compiler's count and the linker's differ by padding, so both sides use the same one.
  const ram =
    before.staticRam === undefined
      ? change("Static RAM", "bytes", old.staticRam, now.staticRam)
      : change("Static RAM", "bytes", before.staticRam, after.staticRam!);
  const cycles = `cycles a frame, over ${FRAMES} frames with no button down`;
  return [
    ram,
    change("Flash", "bytes", old.flash, now.flash),
    change("Cycles", cycles, old.meanCycles, now.meanCycles),
  ];
}

/** A sketch that does not build or run still has a diff. */
async function measure({ label, sketch }: Version): Promise<Profile | undefined> {
  try {
    return await profile(sketch, {
      ...DEFAULT_START,
      buttons: new Uint8Array(FRAMES),
      messages: [],
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(`Flash and cycles are left out, since ${label} failed: ${error.message}`);
    return undefined;
  }
}

function change(name: string, unit: string, before: number | undefined, after: number): string {
  const heading = `${name}:`.padEnd(12);
  if (before === undefined) return `${heading}unknown -> ${after} ${unit}`;
  if (before === after) return `${heading}${after} ${unit} (no change)`;
  const sign = after > before ? "+" : "";
  const share = before > 0 ? `, ${sign}${((100 * (after - before)) / before).toFixed(1)}%` : "";
  return `${heading}${before} -> ${after} ${unit} (${sign}${after - before}${share})`;
}
