/** One measurement, and the bound that it must keep, if it has one. */
export interface Figure {
  name: string;
  value: number;
  atMost?: number;
  atLeast?: number;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function meetsTarget({ value, atMost = Infinity, atLeast = 0 }: Figure): boolean {
  return value >= atLeast && value <= atMost;
}

export function formatFigure(figure: Figure): string {
  const { name, value, atMost, atLeast } = figure;
  const shown = (number: number): string =>
    number.toLocaleString("en", { maximumFractionDigits: 3 });
  const target = atMost ? `at most ${shown(atMost)}` : atLeast ? `at least ${shown(atLeast)}` : "";
  const verdict = meetsTarget(figure) ? "" : "MISSED";
  return `  ${name.padEnd(44)}${shown(value).padStart(10)}  ${target.padEnd(20)}${verdict}`.trimEnd();
}
