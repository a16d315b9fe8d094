import { join, resolve } from "node:path";
import type { CompiledGame } from "../../codegen/index.ts";
import { Refusal, UsageError } from "../../common/user-error.ts";
import { writeAtomically } from "../../common/write-atomically.ts";
import { MISSING_COMPILER } from "../../emulator/backends/compilers.ts";
import { Symbols } from "../../emulator/backends/firmware/symbols.ts";
import * as backends from "../../emulator/backends/index.ts";
import type { Backend, Difference, Elf, Run, Target } from "../../emulator/backends/index.ts";
import { pictureWidth } from "../../emulator/console/index.ts";
import { REPAINT, type RunInputs } from "../../emulator/inputs.ts";
import { encodePng } from "../../emulator/pictures/index.ts";
import { formatRecording, RECORDING_EXTENSION } from "../../emulator/recording/index.ts";
import type { Project } from "../project/project.ts";
import {
  framesToRun,
  readInputs,
  readSketchFiles,
  requireSave,
  withFrames,
} from "./read-inputs.ts";
import { packagedFiles, readFirmware } from "./read-firmware.ts";
import { VERIFY_FRAMES, type InputOptions } from "./run-options.ts";
import { shownPath } from "../../common/shown-path.ts";

export interface VerifyOptions extends InputOptions {
  on?: Target[];
  /** The path of an ELF file to check in place of the host and arm builds. */
  firmware?: string;
  /** The path of a sketch to check in place of the generated one. */
  sketch?: string;
  /** The folder for the evidence of a difference. */
  out?: string;
}

const PICTURE_SCALE = 4;

/** Compares C++ builds with the emulator. It prints what agrees, and throws at what does not. */
export async function verifyGame(
  project: Project,
  game: CompiledGame,
  options: VerifyOptions = {},
): Promise<void> {
  const firmware = options.firmware === undefined ? undefined : readFirmware(options.firmware);
  const sketch =
    options.sketch === undefined
      ? game.sketch
      : readSketchFiles(options.sketch, game.sketch.header);
  const targets = firmware ? [] : (options.on ?? installedTargets());
  const name = (firmware && new Symbols(firmware).sketchName) ?? project.name;
  const { backend: emulator } = await backends.prepare("emulator", game, name);
  const folder = resolve(options.out ?? join("build", "verify"));
  const check = await Check.start(emulator, name, inputsToCheck(options, name), folder);

  if (firmware) await checkFirmware(check, firmware, name);
  for (const target of targets) {
    const { backend, warnings } = await backends.prepareSketch(target, sketch, name);
    process.stderr.write(warnings);
    await check.compare(target, backend);
  }
}

function installedTargets(): Target[] {
  const compilers = { host: backends.findHostCompiler(), arm: backends.findArmCompiler() };
  const all: Target[] = ["host", "arm"];
  const missing = all.filter((target) => !compilers[target]);
  const advice = missing.map((target) => MISSING_COMPILER[target]).join("\n");
  if (missing.length === all.length) throw new UsageError(`No C++ compiler was found.\n${advice}`);
  if (missing.length > 0) console.error(`Not checked: ${missing[0]}. ${advice}`);
  return all.filter((target) => compilers[target]);
}

function inputsToCheck(options: VerifyOptions, name: string): RunInputs {
  requireSave(options);
  if (options.replay !== undefined) return readInputs(options, name);
  const frames = framesToRun(options, VERIFY_FRAMES)!;
  const halfway = Math.floor(frames / 2) + 1;
  const visitsMenu = !options.press || options.firmware !== undefined;
  const { repaint = visitsMenu ? [{ first: halfway, last: halfway, mask: REPAINT }] : [] } =
    options;
  const inputs = readInputs({ ...options, frames, repaint }, name);
  if (options.press) return inputs;
  const random = backends.randomButtons(frames, inputs.seed);
  return { ...inputs, buttons: inputs.buttons.map((mask, index) => mask | random[index]) };
}

async function checkFirmware(check: Check, firmware: Elf, name: string): Promise<void> {
  let untouched = 0;
  const backend = backends.firmwareBackend(
    firmware,
    name,
    (bytes) => (untouched = bytes),
    packagedFiles(),
  );
  await check.compare("firmware", backend);
  const { flash, staticRam } = backends.firmwareSize(firmware);
  console.log(`Flash: ${flash} bytes. Static RAM: ${staticRam}. RAM never touched: ${untouched}.`);
}

/** The emulator's run, against which the others are held. */
class Check {
  private constructor(
    private readonly emulator: Backend,
    private readonly gameName: string,
    private readonly inputs: RunInputs,
    private readonly folder: string,
    private readonly reference: Run,
  ) {}

  static async start(
    emulator: Backend,
    gameName: string,
    inputs: RunInputs,
    folder: string,
  ): Promise<Check> {
    const reference = await backends.record(emulator, inputs);
    const check = new Check(emulator, gameName, inputs, folder, reference);
    if (!reference.failure) return check;
    const frame = reference.frames.length + 1;
    console.error(`The game faults in frame ${frame}. ${check.writeRecording(frame)}`);
    throw reference.failure;
  }

  async compare(name: string, backend: Backend): Promise<void> {
    const difference = await backends.firstDifference(this.reference, backend, this.inputs);
    if (!difference) return console.log(`${name} agrees with the emulator: ${this.coverage()}.`);
    const { what, frame, expected, actual } = difference;
    const where = what === "save" ? `after frame ${frame}` : `in frame ${frame}`;
    const headline = what === "crash" ? `stops ${where}` : `differs ${where}, in the ${what}`;
    console.log(`${name} ${headline}:`);
    console.log(`  emulator: ${expected}\n  ${`${name}:`.padEnd(9)} ${actual}`);
    await this.showPictures(name, difference);
    console.log(this.writeRecording(frame));
    throw new Refusal(`${name} and the emulator differ ${where}.`);
  }

  /** What there was to compare, so that a run which exercised little shows as such. */
  private coverage(): string {
    const { frames, log, save } = this.reference;
    const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;
    const pictures = new Set(frames.map(({ hash }) => hash)).size;
    return [
      `${count(frames.length, "frame")} (${count(pictures, "distinct picture")})`,
      count(frames.flatMap(({ sounds }) => sounds).length, "sound call"),
      count(log.split("\n").length - 1, "log line"),
      save ? `a save of ${save.length} bytes` : "no save",
    ].join(", ");
  }

  private async showPictures(name: string, { frame, screen }: Difference): Promise<void> {
    if (!screen) return;
    const expected = (await backends.record(this.emulator, withFrames(this.inputs, frame))).screen;
    const places = [...expected.keys()].filter((i) => expected[i] !== screen[i]);
    if (places.length === 0) return console.log("The bytes that differ do not show on the screen.");
    const width = pictureWidth(expected);
    const [x, y] = [places[0] % width, Math.floor(places[0] / width)];
    const differ =
      places.length === 1 ? "1 pixel differs," : `${places.length} pixels differ, the first`;
    console.log(`${differ} at x ${x}, y ${y}. The pictures:`);
    const difference = backends.differencePicture(expected, screen);
    for (const [stem, pixels] of Object.entries({
      emulator: expected,
      [name]: screen,
      difference,
    })) {
      const path = join(this.folder, `${stem}.png`);
      writeAtomically(path, encodePng(pixels, PICTURE_SCALE));
      console.log(`  ${shownPath(path)}`);
    }
  }

  private writeRecording(frames: number): string {
    const path = join(this.folder, `run${RECORDING_EXTENSION}`);
    const length = Math.min(frames, this.inputs.buttons.length);
    writeAtomically(path, formatRecording(withFrames(this.inputs, length), this.gameName));
    return `To repeat the run, use --replay ${shownPath(path)}`;
  }
}
