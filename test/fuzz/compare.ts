import type { CompiledGame } from "../../codegen/index.ts";
import { Fault } from "../../common/fault.ts";
import { BuildFailure, prepareSketch, record } from "../../emulator/backends/index.ts";
import type { Backend, Target } from "../../emulator/backends/index.ts";
import { HeadlessConsole } from "../../emulator/console/index.ts";
import { Machine } from "../../emulator/facade/machine.ts";
import { countedGame, probed, shortfall, splitReport } from "../support/pool-probe.ts";
import { inputsOf } from "../support/run-inputs.ts";
import { blameLines, compileTogether, programIn } from "./batch.ts";
import { framesOf, runPlain, type PlainRun } from "./plain.ts";
import { differenceOf, failed, isOutOfRoom, judgeFault } from "./verdicts.ts";
import type { Finding, Outcome } from "./verdicts.ts";

interface Entry {
  program: string;
  plain: PlainRun;
  finding?: Finding;
}

/** Something is wrong with a game of several programs, and nothing says which is to blame. */
class Unassigned extends Error {
  constructor(readonly finding: Finding) {
    super(finding.detail);
  }
}

/** Runs programs as plain JavaScript, on the checked emulator and as C++. */
export async function compare(
  programs: string[],
  targets: Target[],
  timeout?: number,
): Promise<Outcome[]> {
  const entries: Entry[] = programs.map((program) => {
    const plain = runPlain(program, timeout)!;
    return { program, plain, finding: plain ? undefined : { verdict: "skipped" } };
  });
  await settle(entries, targets);
  return entries.map(({ program, finding }) => ({ program, ...finding! }));
}

const unsettled = (entries: Entry[]) => entries.filter(({ finding }) => !finding);

/** A program that is held up by another, such as a refused one, gets a new game without it. */
async function settle(entries: Entry[], targets: Target[]): Promise<void> {
  for (let open = unsettled(entries); open.length > 0; open = unsettled(open)) {
    try {
      await new Trial(open).run(targets);
    } catch (error) {
      const finding = error instanceof Unassigned ? error.finding : crashOf(error);
      if (open.length === 1) return void (open[0].finding = finding);
      const half = open.length >> 1;
      for (const part of [open.slice(0, half), open.slice(half)]) await settle(part, targets);
      // It takes two of them to go wrong.
      if (finding.verdict === "failed" && open.every((each) => each.finding!.verdict !== "failed"))
        open[0].finding = failed(
          "together",
          `${finding.detail}\n${open.map((each) => each.program).join("\n")}`,
        );
    }
  }
}

function crashOf(error: Error): Finding {
  const place = /at (\S+) \(/.exec(error.stack ?? "")?.[1];
  return failed("compiler", `in ${place}: ${error.message}\n${error.stack}`);
}

/** One game made of several programs. Each step settles those that it finds wanting. */
class Trial {
  /** The emulator's count of the pool, by program and frame. */
  private readonly counts = new Map<string, object | undefined>();

  constructor(private readonly entries: Entry[]) {}

  async run(targets: Target[]): Promise<void> {
    const game = this.compile();
    if (!game || !this.emulate(game)) return;
    for (const target of targets) {
      if (unsettled(this.entries).length === 0) return;
      const backend = await this.build(target, game);
      if (!backend) return;
      while (!(await this.play(target, backend)));
    }
    for (const entry of unsettled(this.entries)) entry.finding = { verdict: "agreed" };
  }

  private blame(at: number | undefined, finding: Finding): void {
    if (at === undefined) throw new Unassigned(finding);
    this.entries[at].finding ??= finding;
  }

  private compile(): CompiledGame | undefined {
    const { game, diagnostics } = compileTogether(this.entries.map(({ program }) => program));
    for (const { severity, code, message, location } of diagnostics) {
      if (severity !== "error") continue;
      const detail = `${code}: ${message}\nOn line ${location?.line}, column ${location?.column}.`;
      this.blame(programIn(location?.file), { verdict: "refused", detail });
    }
    return game;
  }

  private checkStart(side: string, log: string): void {
    const difference = differenceOf(
      side,
      log,
      this.entries.map(({ plain }) => plain.logs[0]).join(""),
    );
    if (difference) throw new Unassigned(difference);
  }

  /** Returns whether the game got past its start. */
  private emulate(game: CompiledGame): boolean {
    const machine = new Machine({});
    let [at, frame]: (number | undefined)[] = [undefined, 0];
    const attempt = <T>(work: () => T): T | undefined => {
      try {
        return work();
      } catch (fault) {
        if (fault instanceof Unassigned) throw fault;
        if (!(fault instanceof Fault))
          return void this.blame(at, failed("emulator", (fault as Error).stack!));
        // Other programs take up room too, and at the start they share the log.
        const isAlone = this.entries.length === 1;
        if (!isAlone && isOutOfRoom(fault)) throw new Unassigned({ verdict: "faulted" });
        at ??= isAlone ? 0 : programIn(fault.location?.file);
        if (at === undefined) throw new Unassigned({ verdict: "faulted" });
        const log = frame === 0 && !isAlone ? "" : machine.log;
        this.blame(at, judgeFault(fault, frame!, log, this.entries[at].plain));
      }
    };
    const counted = countedGame(game.script());
    const running = attempt(() => new HeadlessConsole(counted.game, machine));
    if (!running) return false;
    counted.use();
    this.checkStart("emulator", running.log);
    for ([at, frame] of this.schedule()) {
      const entry = this.entries[at!];
      if (entry.finding) continue;
      attempt(
        () => (running.step(0, [at!]), this.checkFrame("emulator", at!, frame!, running.log)),
      );
      this.counts.set(`${at} ${frame}`, counted.use());
    }
    return true;
  }

  /** Which program runs in each frame of the game, and which of its own frames that is. */
  private schedule(): [at: number, frame: number][] {
    return this.entries.flatMap(({ program, finding }, at) =>
      Array.from({ length: finding ? 0 : framesOf(program) }, (_, index): [number, number] => [
        at,
        index + 1,
      ]),
    );
  }

  private checkFrame(side: string, at: number, frame: number, log: string): void {
    const { logs, thrown } = this.entries[at].plain;
    const hasThrown = thrown && frame >= logs.length - 1;
    const finding = hasThrown
      ? failed(side, `it goes on where JavaScript throws ${thrown}`)
      : differenceOf(side, log, logs[frame]);
    if (finding) this.blame(at, finding);
  }

  private async build(target: Target, game: CompiledGame): Promise<Backend | undefined> {
    const blameAll = (messages: string) => {
      const complaints = blameLines(game.sketch, messages);
      if (complaints.length === 0)
        this.blame(undefined, failed(target, messages.replace(/^.* does not build.*\n/, "")));
      // A program that has faulted is settled, and a warning may well be about its fault.
      for (const { at, message } of complaints) {
        if (at !== undefined && message.startsWith("error"))
          this.entries[at].finding = failed(target, message);
        else this.blame(at, failed(target, message));
      }
    };
    try {
      const { backend, warnings } = await prepareSketch(target, probed(game.sketch));
      if (warnings) blameAll(warnings);
      return backend;
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      blameAll(error.message);
    }
  }

  /** Returns whether every program had its turn. */
  private async play(target: Target, backend: Backend): Promise<boolean> {
    const schedule = this.schedule();
    const messages = schedule.map(([at], index) => ({ frame: index + 2, words: [at] }));
    const { frames, failure } = await record(backend, inputsOf(schedule.length + 1, { messages }));
    if (frames.length === 0) throw new Unassigned(failed(target, failure!.message));
    this.checkStart(target, splitReport(frames[0].log).log);
    return schedule.every(([at, frame], index) => {
      const played = frames[index + 1];
      const { log, use } = splitReport(played?.log ?? "");
      const short = shortfall(this.counts.get(`${at} ${frame}`), use);
      if (short) this.blame(at, failed(target, `${short}, in frame ${frame}`));
      if (played) this.checkFrame(target, at, frame, log);
      else this.blame(at, failed(target, failure!.message.replace(/^\S*\d+\S* ?/, "")));
      return played;
    });
  }
}
