import type { IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import type { CyclesAnswer, Sketch } from "../page/page-data.ts";
import { MAX_FILE_BYTES, parseRecording } from "../recording/index.ts";

const PROGRESS_MILLIS = 200;

/** Profiles a sketch on the recording that a request holds, and gives up if the page stops waiting. */
export async function measureCycles(
  name: string,
  sketch: Sketch | undefined,
  request: IncomingMessage,
  tell: (progress: CyclesAnswer) => void,
): Promise<CyclesAnswer> {
  if (sketch === undefined) return { error: "Correct the program's errors first." };
  if (!(Number(request.headers["content-length"]) <= MAX_FILE_BYTES)) {
    return { error: `Send a recording of at most ${MAX_FILE_BYTES >> 20} MB, with its length.` };
  }
  const { socket } = request;
  let toldAt = 0;
  const onFrame = (_: unknown, framesDone: number): boolean => {
    if (Date.now() - toldAt > PROGRESS_MILLIS) {
      toldAt = Date.now();
      tell({ framesDone });
    }
    return !socket.destroyed;
  };
  try {
    const inputs = parseRecording(await buffer(request), "The request");
    const { profile } = await import("../backends/index.ts");
    return await profile({ ino: sketch.text, header: sketch.header }, inputs, { name, onFrame });
  } catch (error) {
    return { error: (error as Error).message };
  }
}
