// The ways to run a game, behind one interface: see `Backend` in run.ts.
import type { CompiledGame } from "../../codegen/index.ts";
import type { GeneratedSketch } from "../../common/sketch.ts";
import type { CardFiles } from "../hardware/parts/fat.ts";
import type { RunInputs } from "../inputs.ts";
import { buildSketch, type SketchSource, type Target } from "./build.ts";
import { emulatorBackend } from "./emulator.ts";
import { readElf, type Elf } from "./firmware/elf.ts";
import { Session } from "./firmware/session.ts";
import { hostBackend } from "./host.ts";
import { profileElf, type FirmwareProfile, type Profile } from "./profile.ts";
import { record, type Backend, type Listeners, type Run } from "./run.ts";
import { cyclesByLine } from "./source-lines.ts";

export { BuildFailure, buildSketch, type Build, type SketchSource, type Target } from "./build.ts";
export { differencePicture, firstDifference, type Difference } from "./compare.ts";
export { findArmCompiler, findHostCompiler } from "./compilers.ts";
export { firmwareSize, readElf, type Elf } from "./firmware/elf.ts";
export type { FirmwareProfile, Profile } from "./profile.ts";
export { randomButtons } from "./random-buttons.ts";
export { Crash, crashInFrame, record } from "./run.ts";
export type { Backend, Frame, Listeners, Run } from "./run.ts";

export type BackendName = "emulator" | Target;

export interface RunOptions extends Listeners {
  /** The sketch's name, whose first four characters begin its save file. */
  name?: string;
  /** What a firmware finds in its folder on the card, beside its save. */
  files?: CardFiles;
}

const DEFAULT_NAME = "Game";

/** A back end that can run many times, and what the C++ compiler said while building it. */
export interface Prepared {
  backend: Backend;
  warnings: string;
}

export async function prepare(
  on: BackendName,
  game: Pick<CompiledGame, "sketch" | "script">,
  name = DEFAULT_NAME,
): Promise<Prepared> {
  if (on !== "emulator") return prepareSketch(on, game.sketch, name);
  return { backend: emulatorBackend(game.script(), name), warnings: "" };
}

export async function prepareSketch(
  on: Target,
  sketch: SketchSource,
  name = DEFAULT_NAME,
): Promise<Prepared> {
  const { program, warnings } = await buildSketch(on, sketch, name);
  const backend =
    on === "host" ? hostBackend(program, name) : firmwareBackend(readElf(program), name);
  return { backend, warnings };
}

/** Boots a firmware on the emulated console. `onEnd` gets the bytes of RAM never touched. */
export function firmwareBackend(
  elf: Elf,
  name = DEFAULT_NAME,
  onEnd?: (untouchedRam: number) => void,
  files?: CardFiles,
): Backend {
  return async (inputs, observer) => {
    const session = new Session(elf, name, inputs, observer, files);
    const ending = await session.play();
    onEnd?.(session.board.untouchedRam);
    return ending;
  };
}

/** Builds and runs a game. A fault or a crash is the result's `failure`; it is not thrown. */
export async function runOn(
  on: BackendName,
  game: Pick<CompiledGame, "sketch" | "script">,
  inputs: RunInputs,
  options: RunOptions = {},
): Promise<Run & { warnings: string }> {
  const { backend, warnings } = await prepare(on, game, options.name);
  return { ...(await record(backend, inputs, options)), warnings };
}

/** The same for any sketch. */
export async function runSketch(
  on: Target,
  sketch: SketchSource,
  inputs: RunInputs,
  options: RunOptions = {},
): Promise<Run & { warnings: string }> {
  const { backend, warnings } = await prepareSketch(on, sketch, options.name);
  return { ...(await record(backend, inputs, options)), warnings };
}

/** What a sketch costs on the arm back end. A crash is thrown. */
export async function profile(
  sketch: SketchSource | GeneratedSketch,
  inputs: RunInputs,
  options: RunOptions = {},
): Promise<Profile> {
  const { program } = await buildSketch("arm", sketch, options.name);
  const lines = typeof sketch === "object" && "lines" in sketch ? sketch.lines : undefined;
  const measured: Profile & Partial<FirmwareProfile> = await profileElf(
    readElf(program),
    options.name ?? DEFAULT_NAME,
    inputs,
    options,
    lines && ((cyclesAt) => cyclesByLine(program, lines, cyclesAt)),
  );
  // The whole firmware's figures would be the stand-in's, which say nothing about a console.
  delete measured.firmware;
  return measured;
}

export function profileFirmware(
  firmware: Uint8Array | Elf,
  inputs: RunInputs,
  options: RunOptions = {},
): Promise<FirmwareProfile> {
  const elf = firmware instanceof Uint8Array ? readElf(firmware) : firmware;
  return profileElf(elf, options.name ?? DEFAULT_NAME, inputs, options);
}
