import { PatternError, shortened, syntaxError } from "../pattern-error.ts";
import type { Line } from "./format.ts";

const LONGEST_RUN = 2 ** 31 - 1;
export const COPY_AGAIN = "Copy it again, down to the final !.";

/**
 * Goes through counted symbols, where a count may be broken by blanks and line ends. A letter of
 * `prefixes` makes one symbol with the next. Gives what follows the final `!`, if there is one.
 */
export function forEachRun(
  lines: Line[],
  prefixes: string,
  visit: (count: number, symbol: string, line: Line) => void,
): Line[] | undefined {
  let [digits, prefix] = ["", ""];
  for (const [index, line] of lines.entries()) {
    for (const symbol of line.text.replace(/\s+/g, "")) {
      if (symbol === "!") {
        const text = line.text.slice(line.text.indexOf("!") + 1).trim();
        return [{ ...line, text }, ...lines.slice(index + 1)];
      }
      if (symbol >= "0" && symbol <= "9") digits += symbol;
      else if (!prefix && prefixes.includes(symbol)) prefix = symbol;
      else {
        visit(digits ? runCount(digits, line) : 1, prefix + symbol, line);
        [digits, prefix] = ["", ""];
      }
    }
  }
  if (!digits) return undefined;
  throw syntaxError(
    lines.at(-1)!,
    `the text stops after the count ${shortened(digits, 40)}. ${COPY_AGAIN}`,
  );
}

function runCount(digits: string, line: Line): number {
  const count = Number(digits);
  if (count >= 1 && count <= LONGEST_RUN) return count;
  const fault = count === 0 ? "is zero" : "is too large";
  throw new PatternError(
    "run-count",
    `The run count ${shortened(digits, 40)} on line ${line.number} ${fault}. Correct it: no world is wider than 160 cells.`,
  );
}
