import type { Fault } from "../../common/fault.ts";
import type { PlainRun } from "./plain.ts";

export interface Outcome {
  program: string;
  /**
   * Only `failed` is a bug for certain. The contract allows a refusal, and a fault that has a
   * cause. A program is `skipped` if plain JavaScript gives no log to compare with.
   */
  verdict: "agreed" | "faulted" | "refused" | "skipped" | "failed";
  /** What went wrong. A failure's begins with the side that it happened on. */
  detail?: string;
}

export type Finding = Omit<Outcome, "program">;

export const failed = (side: string, what: string): Finding => ({
  verdict: "failed",
  detail: `${side}: ${what}`,
});

/** What outcomes with one cause are likely to share: the first line, less names and numbers. */
export function causeOf({ verdict, detail = "" }: Finding): string {
  const [line] = detail.replace(/ logs `[^]*/, " differs").split("\n");
  const general = line
    .replace(/\S*(p\d+\.ts|\$)\S*|`[^`]*`|'[^']*'|"[^"]*"/g, "_")
    .replace(/(?<!GB|TS|\d)-?\d[\w.+-]*/g, "N");
  return `${verdict} ${general.slice(0, 120)}`;
}

export function differenceOf(side: string, actual: string, expected: string): Finding | undefined {
  if (actual === expected) return undefined;
  const [ours, theirs] = [actual, expected].map((log) => log.split("\n"));
  const at = theirs.findIndex((line, index) => line !== ours[index]);
  return failed(side, `it logs \`${ours.at(at)}\` where JavaScript logs \`${theirs.at(at)}\``);
}

export const isOutOfRoom = ({ reason }: Fault): boolean => /\b(pool|stack)\b/i.test(reason);

/** A fault is true if JavaScript logs the same so far, and has thrown or broken a marked risk. */
export function judgeFault(fault: Fault, frame: number, log: string, plain: PlainRun): Finding {
  const expected = plain.logs[frame] ?? "";
  const difference = differenceOf("emulator", log, expected.slice(0, log.length));
  const isExplained =
    isOutOfRoom(fault) ||
    (plain.thrown && plain.logs.length === frame + 1) ||
    plain.mishaps.some((each) =>
      each.line ? each.frame === frame && each.line === fault.location?.line : each.frame <= frame,
    );
  if (difference) return difference;
  const detail = `${fault.reason}\nOn line ${fault.location?.line}, in frame ${frame}.`;
  return isExplained ? { verdict: "faulted", detail } : failed("false fault", detail);
}
