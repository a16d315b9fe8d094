import { gameFromScript } from "../../checks/load.ts";
import type { Request } from "./protocol.ts";
import { Runner } from "./runner.ts";

/** An endless loop of large drawings would take minutes to use up its steps. */
const MAX_FRAME_SECONDS = 3;

const runner = new Runner((script) => gameFromScript(script, MAX_FRAME_SECONDS));

onmessage = ({ data }: MessageEvent<Request>) => {
  const progress = runner.handle(data);
  postMessage(progress, { transfer: progress.frames.map(({ screen }) => screen.buffer) });
};
