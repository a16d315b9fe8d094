import { readFileSync } from "node:fs";
import { compile, formatDiagnostic, type CompiledGame } from "../codegen/index.ts";
import { packagePath } from "../common/package-root.ts";
import {
  buildSketch,
  profileFirmware,
  type Profile,
  type SketchSource,
} from "../emulator/backends/index.ts";
import { DEFAULT_START, type RunInputs } from "../emulator/inputs.ts";

export const LIFE = packagePath("game", "main.ts");
export const TUTORIAL = packagePath("examples", "tutorial", "main.ts");

export function defaultRun(frames: number, seed = 42): RunInputs {
  return { ...DEFAULT_START, seed, buttons: new Uint8Array(frames), messages: [] };
}

const games = new Map<string, CompiledGame>();

export function compiled(entry: string): CompiledGame {
  if (!games.has(entry)) {
    const { game, diagnostics } = compile(entry);
    if (!game) throw new Error(diagnostics.map(formatDiagnostic).join("\n"));
    games.set(entry, game);
  }
  return games.get(entry)!;
}

/** The C++ sketches seed themselves. */
export function handWritten(name: "handwritten" | "tutorial", seed = 42): string {
  const text = readFileSync(packagePath("bench", `${name}.ino`), "utf8");
  return text.replace("randomSeed(42)", `randomSeed(${seed})`);
}

const programs = new Map<SketchSource, Uint8Array>();

export interface Measured extends Profile {
  hashes: string[];
}

/** Profiles a sketch on the arm back end, building it only once. */
export async function measure(sketch: SketchSource, inputs: RunInputs): Promise<Measured> {
  if (!programs.has(sketch)) programs.set(sketch, (await buildSketch("arm", sketch)).program);
  const hashes: string[] = [];
  const onFrame = ({ hash }: { hash: string }): void => void hashes.push(hash);
  return { ...(await profileFirmware(programs.get(sketch)!, inputs, { onFrame })), hashes };
}

export function requireSameFrames(name: string, actual: Measured, expected: Measured): void {
  const frame = expected.hashes.findIndex((hash, index) => hash !== actual.hashes[index]) + 1;
  if (frame > 0) throw new Error(`${name} draws another picture in frame ${frame}.`);
}

/** All the cycles of a run that were spent in functions whose name matches. */
export function cyclesIn({ functions, frameCycles }: Measured, names: RegExp): number {
  const matching = functions.filter(({ name }) => names.test(name));
  if (matching.length === 0) throw new Error(`No function that ran matches ${names}.`);
  return matching.reduce((sum, { cycles }) => sum + cycles, 0) * frameCycles.length;
}
