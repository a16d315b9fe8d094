import type { RunInputs } from "../../inputs.ts";

/** Short enough that a long replay shows progress and can change course. */
const SLICE_MILLIS = 30;

/** The most frames that one request holds. */
export const MAX_BATCH = 4096;

/** The inputs of each frame that follows `lastFrame`, for as long as a worker may take to answer. */
export function* framesOf(
  { buttons, messages }: Pick<RunInputs, "buttons" | "messages">,
  lastFrame: number,
): Generator<{ frame: number; mask: number; words: number[] }> {
  const deadline = performance.now() + SLICE_MILLIS;
  let [frame, next] = [lastFrame, 0];
  for (const mask of buttons) {
    frame++;
    let words: number[] = [];
    while (messages[next]?.frame === frame) words = words.concat(messages[next++].words);
    yield { frame, mask, words };
    if (performance.now() > deadline) return;
  }
}
