// The sketch's own drawing beside the library's, one job a frame.
import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import type { Figure } from "../figure.ts";
import { compiled, defaultRun, measure } from "../subjects.ts";
import { withLibraryDrawing } from "./library-calls.ts";

/** What the real library took for a job on the same processor model, and the picture that it left. */
interface Recorded {
  job: string;
  libraryCycles: number;
  hash: string;
}

const GAIN_OVERALL = 6;
const GAIN_IN_EACH_JOB = 2;
/** There the library uses `memset`, and a sixth of its frame goes on reading the buttons. */
const GAIN_IN_INDEXED_CLEAR = 1.8;

async function drawing(name: string): Promise<Figure[]> {
  const path = (extension: string): string => packagePath("bench", "drawing", name + extension);
  const recorded = JSON.parse(readFileSync(path(".json"), "utf8")) as Recorded[];
  const { sketch } = compiled(path(".ts"));
  const own = await measure(sketch, defaultRun(recorded.length));
  const standIn = await measure(withLibraryDrawing(sketch), defaultRun(recorded.length));
  const rows = recorded.map(({ job, libraryCycles, hash }, at) => {
    if (own.hashes[at] !== hash || standIn.hashes[at] !== hash) {
      throw new Error(`The job ${job} draws another picture than the real library.`);
    }
    return { job, cycles: [libraryCycles, standIn.frameCycles[at], own.frameCycles[at]] };
  });
  const totals = [0, 1, 2].map((side) => rows.reduce((sum, { cycles }) => sum + cycles[side], 0));
  return [
    ...rows.map(({ job, cycles }) => {
      const isIndexedClear = name === "indexed-jobs" && job === "clear";
      return gain(job, cycles, isIndexedClear ? GAIN_IN_INDEXED_CLEAR : GAIN_IN_EACH_JOB);
    }),
    gain("all", totals, GAIN_OVERALL),
  ];
}

function gain(job: string, cycles: number[], atLeast: number): Figure {
  const columns = cycles.map((count) => count.toLocaleString("en").padStart(10));
  const value = Math.floor((10 * cycles[0]) / cycles[2]) / 10;
  return { name: job.padEnd(16) + columns.join(""), value, atLeast };
}

const COLUMNS = "cycles of the real library (recorded), the stand-in and the sketch, and the gain";

export const DRAWING_GROUPS: Record<string, () => Promise<Figure[]>> = {
  [`Drawing in RGB565: ${COLUMNS}`]: () => drawing("jobs"),
  [`Drawing in 160x128: ${COLUMNS}`]: () => drawing("indexed-jobs"),
};
