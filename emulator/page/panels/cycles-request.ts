import type { Cycles, CyclesAnswer } from "../page-data.ts";

/** Has the server profile a recording. Rejects with a message for the user. */
export async function requestCycles(
  recording: string,
  signal: AbortSignal,
  onProgress: (framesDone: number) => void,
): Promise<Cycles> {
  let last: CyclesAnswer | undefined;
  try {
    const response = await fetch("/cycles", { method: "POST", body: recording, signal });
    for await (const line of linesOf(response)) {
      last = JSON.parse(line) as CyclesAnswer;
      if ("framesDone" in last) onProgress(last.framesDone);
    }
  } catch {
    last = undefined;
  }
  if (!last || "framesDone" in last) throw new Error("The server is gone. Run gbts play again.");
  if ("error" in last) throw new Error(last.error);
  return last;
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop()!;
    yield* lines;
  }
}
