import type { Game, GameScript } from "../../../common/game.ts";
import { gameFromScript } from "../../checks/load.ts";
import { Inspector } from "../inside/inspector.ts";
import type { InspectRequest } from "../inside/protocol.ts";
import type { Request } from "./protocol.ts";
import { Runner } from "./runner.ts";

/** An endless loop of large drawings would take minutes to use up its steps. */
const MAX_FRAME_SECONDS = 3;
/** The game's checks read the clock every few milliseconds. A longer gap is a stop in a debugger. */
const LONGEST_GAP_MILLIS = 100;

// Nothing else in this thread reads `Date`, so its clock can stand still during such a stop.
let [counted, readAt] = [0, 0];
Date.now = () => {
  const now = performance.now();
  counted += Math.min(now - readAt, LONGEST_GAP_MILLIS);
  readAt = now;
  return counted;
};

const load = (script: GameScript): Game => gameFromScript(script, MAX_FRAME_SECONDS);
const runner = new Runner(load);
const inspector = new Inspector(load);

onmessage = ({ data }: MessageEvent<Request | InspectRequest>) => {
  if ("interest" in data) return postMessage(inspector.handle(data));
  const progress = runner.handle(data);
  postMessage(progress, { transfer: progress.frames.map(({ screen }) => screen.buffer) });
};
