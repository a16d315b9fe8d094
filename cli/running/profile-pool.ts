import { inColumns, type PoolFrame, type PoolSummary } from "../../emulator/pool/history.ts";

export interface PoolProfile extends PoolSummary {
  frames: PoolFrame[];
}

const COLUMNS = 60;
const ROWS_SHOWN = 8;
const BARS = " ▁▂▃▄▅▆▇█";

const figure = (value: number): string => value.toLocaleString("en").padStart(10);

export function formatPool({ bytes, frames, mostAlive, lines }: PoolProfile): string[] {
  const columns = inColumns(frames, Math.min(COLUMNS, frames.length));
  const bars = (key: keyof PoolFrame): string =>
    columns.map((each) => BARS[Math.ceil(((BARS.length - 1) * each[key]) / bytes)]).join("");
  const holders = mostAlive.holders.slice(0, ROWS_SHOWN);
  return [
    "The pool over the run, by the emulator's count:",
    `  With garbage |${bars("peak")}|`,
    `  Alive        |${bars("live")}|`,
    ...(holders.length > 0
      ? ["", `Bytes held after frame ${mostAlive.frame}, when most was alive:`]
      : []),
    ...holders.map(({ name, bytes }) => `${figure(bytes)}  ${name}`),
    ...(lines.length > 0 ? ["", "Bytes taken from the pool in the whole run, and how often:"] : []),
    ...lines
      .slice(0, ROWS_SHOWN)
      .map(({ file, line, bytes, count }) => `${figure(bytes)}${figure(count)}  ${file}:${line}`),
  ];
}
