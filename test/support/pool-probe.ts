// Compares what the console's pool holds with the emulator's count. Both sides collect after every
// frame here, so that no slack hides a difference, and so that the collector works hard.
import { POOL, WORD_BYTES } from "../../common/pool.ts";
import { gameFromScript } from "../../emulator/checks/load.ts";
import { HeadlessConsole, Machine } from "../../emulator/console/index.ts";

const PROBE = `static long probedPeak;
#define GBTS_POOL_PROBE(words) probedPeak = (words) > probedPeak ? (words) : probedPeak
#define REPORT_POOL() \\
  game::gbts::collectAll(); SerialUSB.print("\\1"); SerialUSB.print(probedPeak); SerialUSB.print(" "); \\
  SerialUSB.print(probedPeak = game::gbts::poolTop - game::gbts::pool); SerialUSB.print("\\1")
`;
// eslint-disable-next-line no-control-regex
const REPORT = /\x01(\d+) (\d+)\x01$/;

/** The same sketch, which ends each frame's log with its pool's use. */
export function probed(sketch) {
  const ino = sketch.ino.replace("game::gbts::collectBetweenFrames()", "REPORT_POOL()");
  return ino === sketch.ino ? sketch : { ...sketch, ino, header: PROBE + sketch.header };
}

/** A frame's log without the report, and the bytes that it gives. */
export function splitReport(log: string) {
  const [peak, live] = (REPORT.exec(log) ?? []).slice(1).map((words) => words * WORD_BYTES);
  return { log: log.replace(REPORT, ""), use: peak === undefined ? undefined : { peak, live } };
}

/** A game on the emulator. `use` gives its count since it was last asked, and collects. */
export function countedGame(script) {
  let exports;
  const start = gameFromScript(script);
  return {
    game: () => (exports = start()),
    use() {
      const pool = exports[POOL];
      if (!pool) return undefined;
      const use = { peak: pool.peak, live: pool.live };
      pool.collect();
      return use;
    },
  };
}

/** What is wrong, if the emulator's count is below the console's. */
export function shortfall(counted, used): string | undefined {
  const key = ["peak", "live"].find((each) => counted?.[each] < used?.[each]);
  return key && `the pool's ${key} is ${used[key]} bytes, and the emulator counts ${counted[key]}`;
}

/** The emulator's count for each frame. The first includes the game's start. */
export function countsOf(script, inputs) {
  const { game, use } = countedGame(script);
  const running = new HeadlessConsole(game, new Machine({ ...inputs, name: "Game" }));
  const start = use();
  return [...inputs.buttons].map((buttons, at) => {
    running.step(buttons);
    const counted = use();
    return at === 0 && counted ? { ...counted, peak: Math.max(counted.peak, start.peak) } : counted;
  });
}
