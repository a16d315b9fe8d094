import { UsageError } from "../../common/user-error.ts";
import type { CardFiles } from "../hardware/parts/fat.ts";
import type { RunInputs } from "../inputs.ts";
import { demangle } from "./firmware/demangle.ts";
import { firmwareSize, type Elf } from "./firmware/elf.ts";
import { Session } from "./firmware/session.ts";
import { frameTime, type FrameTime } from "./frame-time.ts";
import { crashInFrame, record, type Listeners } from "./run.ts";
import type { LineCycles } from "./source-lines.ts";

/** Modelled cycles and measured bytes; docs/performance.md gives the method. */
export interface Profile {
  meanCycles: number;
  worstCycles: number;
  /** Frames count from 1. */
  worstFrame: number;
  /** The sketch's own bytes, without the library's. */
  staticRam: number;
  flash: number;
  /** The deepest that the game took its stack, with the library calls that it made. */
  stack: number;
  /** Mean cycles a frame spent in each function's own instructions, the dearest first. */
  functions: { name: string; cycles: number }[];
  /** The same for each line of TypeScript, for a generated sketch. */
  lines?: LineCycles[];
  frameCycles: number[];
  time: FrameTime;
}

export interface FirmwareProfile extends Profile {
  /** The whole firmware, library included. */
  firmware: { flash: number; staticRam: number; untouchedRam: number };
}

export async function profileElf(
  elf: Elf,
  name: string,
  inputs: RunInputs,
  options: Listeners & { files?: CardFiles } = {},
  byLine?: (cyclesAt: ArrayLike<number>) => Promise<LineCycles[]>,
): Promise<FirmwareProfile> {
  if (inputs.buttons.length === 0) throw new UsageError("A profile needs at least one frame.");
  let session!: Session;
  const run = await record(
    (inputs, observer) => {
      session = new Session(elf, name, inputs, observer, options.files);
      session.board.core.attributeCycles();
      return session.play();
    },
    inputs,
    options,
  );
  if (run.failure) throw crashInFrame(run);
  const { frameCycles, stack, board } = session;
  const worstCycles = frameCycles.reduce((worst, cycles) => Math.max(worst, cycles));
  return {
    meanCycles: Math.round(frameCycles.reduce((sum, cycles) => sum + cycles) / frameCycles.length),
    worstCycles,
    worstFrame: frameCycles.indexOf(worstCycles) + 1,
    ...board.symbols.sketchSize,
    stack,
    functions: cyclesByFunction(session),
    lines: (await byLine?.(board.core.cyclesAt))?.map((line) => ({
      ...line,
      cycles: Math.round(line.cycles / frameCycles.length),
    })),
    frameCycles,
    time: frameTime(session, run.frames, inputs),
    firmware: { ...firmwareSize(elf), untouchedRam: board.untouchedRam },
  };
}

function cyclesByFunction({ board, frameCycles }: Session): Profile["functions"] {
  const { functions } = board.symbols;
  const totals = new Map<string, number>();
  functions.forEach(({ name: symbol, address }, index) => {
    // Up to the next function, since routines written in assembly may declare no size.
    const end = functions[index + 1]?.address ?? Infinity;
    const own = board.core.cyclesAt.subarray(address / 2, end / 2);
    const name = shownName(symbol);
    totals.set(
      name,
      own.reduce((sum, cycles) => sum + cycles, totals.get(name) ?? 0),
    );
  });
  return [...totals]
    .filter(([, total]) => total > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([name, total]) => ({ name, cycles: Math.round(total / frameCycles.length) }));
}

/** The game's functions go by their names in the source, so the sketch's own two are marked. */
function shownName(symbol: string): string {
  const name = demangle(symbol);
  return /^(setup|loop)$/.test(name) ? `::${name}` : name.replace(/^(game|Gamebuino_Meta)::/, "");
}
