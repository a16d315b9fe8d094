import { join } from "node:path";
import { compile } from "../../../codegen/index.ts";

export const times = (count, text, separator = "") =>
  Array.from({ length: count }, (_, i) => text(i)).join(separator);

/** Processor time, which other tests running beside this one do not stretch. */
export function timed(folder: string) {
  const before = process.cpuUsage();
  const { game, diagnostics } = compile(join(folder, "main.ts"));
  game?.script();
  const { user, system } = process.cpuUsage(before);
  return { codes: diagnostics.map(({ code }) => code), seconds: (user + system) / 1e6 };
}
