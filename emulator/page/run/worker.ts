import { gameFromScript } from "../../checks/load.ts";
import type { Request } from "./protocol.ts";
import { Runner } from "./runner.ts";

const runner = new Runner(gameFromScript);

onmessage = ({ data }: MessageEvent<Request>) => {
  const progress = runner.handle(data);
  postMessage(progress, { transfer: progress.frames.map(({ screen }) => screen.buffer) });
};
