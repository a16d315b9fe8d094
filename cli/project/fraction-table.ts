import { byCause, type FractionUse } from "../../common/game.ts";

const WIDTH = 100;

/** The lines that make fractions, each with the variables that they reach. */
export function fractionTable(uses: readonly FractionUse[]): string {
  const rows = byCause(uses).map(([cause, names]) => {
    const lines = [`  ${cause}:`];
    for (const [at, name] of names.entries()) {
      const word = ` ${name}${at < names.length - 1 ? "," : ""}`;
      if (lines.at(-1)!.length + word.length > WIDTH) lines.push("     ");
      lines[lines.length - 1] += word;
    }
    return lines.join("\n");
  });
  const heading =
    "Doubles, by the line whose fraction reaches them. An alias such as i16 keeps one whole.";
  return [heading, ...rows].join("\n");
}
