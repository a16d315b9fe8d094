import { HeadlessConsole, Machine, modeOf, Synthesizer } from "../../console/index.ts";
import { Fault } from "../../../common/fault.ts";
import type { Game, GameScript } from "../../../common/game.ts";
import type { Frame, Progress, Request, RunFault, RunRequest, StartRequest } from "./protocol.ts";
import { framesOf } from "./slices.ts";

/** Carries out the page's requests on a headless console. */
export class Runner {
  private machine!: Machine;
  private console?: HeadlessConsole;
  private synthesizer = new Synthesizer();
  private save: Uint8Array | null = null;

  constructor(private readonly load: (script: GameScript) => Game) {}

  handle(request: Request): Progress {
    const progress: Progress = { at: 0, frames: [], log: [], writes: [] };
    try {
      if ("script" in request) this.start(request, progress);
      else this.run(request, progress);
    } catch (error) {
      this.finishFrame(progress, true);
      progress.fault = describeFault(error, progress.at);
    }
    return progress;
  }

  private start({ script, forDebugger = "", name, start }: StartRequest, progress: Progress): void {
    this.machine = new Machine({ ...start, name });
    this.console = undefined;
    this.synthesizer = new Synthesizer();
    this.save = start.save;
    this.console = new HeadlessConsole(
      this.load({ ...script, code: script.code + forDebugger }),
      this.machine,
    );
    this.finishFrame(progress, true);
  }

  private run({ keepFrom, stride, ...inputs }: RunRequest, progress: Progress): void {
    for (const { frame, mask, words } of framesOf(inputs, this.machine.frameCount)) {
      this.console!.step(mask, words);
      this.finishFrame(progress, frame >= keepFrom || frame % stride === 0);
    }
  }

  private finishFrame(progress: Progress, isKept: boolean): void {
    const { frameCount, log } = this.machine;
    progress.at = frameCount;
    if (log !== "") progress.log.push({ frame: frameCount, text: log });
    if (isKept) progress.frames.push(this.snapshot());
    this.noteWrites(progress);
  }

  private snapshot(): Frame {
    const { machine } = this;
    const millis = this.console?.frameMillis ?? machine.timePerFrame + 1;
    const samples = this.synthesizer.render({ machine, frameMillis: millis });
    return {
      number: machine.frameCount,
      screen: machine.screen.pixels.slice(),
      mode: modeOf(machine),
      lights: machine.lights.pixels.slice(),
      millis,
      samples: isSilent(samples) ? undefined : samples,
    };
  }

  private noteWrites({ at: frame, writes }: Progress): void {
    const file = this.machine.saveFile;
    if (!file || file.written.size === 0) return;
    // Opening a save with fewer blocks deletes the rest, which the game never asked for.
    const blocks = [...file.written].filter((block) => block < file.blockCount);
    file.written.clear();
    const after = file.toBytes();
    writes.push({ frame, before: this.save, after, blocks });
    this.save = after;
  }
}

/** A plain loop, because `every` would double the time of a replay. */
function isSilent(samples: Float32Array): boolean {
  for (let index = 0; index < samples.length; index++) if (samples[index] !== 0) return false;
  return true;
}

function describeFault(error: unknown, frame: number): RunFault {
  if (error instanceof Fault) return { frame, reason: error.reason, location: error.location };
  return { frame, reason: String(error) };
}
