import type { Advance, Start } from "./protocol.ts";
import { FirmwareRunner } from "./runner.ts";

let runner: FirmwareRunner;

onmessage = ({ data }: MessageEvent<Start | Advance>) => {
  if ("bin" in data) runner = new FirmwareRunner(data);
  else postMessage(runner.advance(data));
};
