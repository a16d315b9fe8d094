import { RULE_NAMES } from "../rule-names.ts";
import { namesConway } from "../rule-text.ts";
import type { Line } from "./format.ts";

/** Neighbour counts, with the letters of non-totalistic rules. */
const COUNTS = String.raw`(?:[0-8](?:-?[aceijknqrtwyz]{1,13})?){0,9}`;
const TAIL = String.raw`(?:/[cg]?\d{1,3}|[hv])?`;

const SPELLED = [
  String.raw`(?:g\d{1,3})?b(?=[0-8])${COUNTS}(?: ?/ ?|_)?s${COUNTS}${TAIL}`,
  String.raw`s${COUNTS}/b(?=[0-8])${COUNTS}${TAIL}`,
  String.raw`r\d{1,3},c\d{1,3},[\w.,-]{1,60}\w`,
];

/** Digits alone may be a date or a speed. */
const BARE_DIGITS = String.raw`[0-8]{0,9}/[0-8]{1,9}(?:/\d{1,3})?`;

function names(areEveryday: boolean): string {
  return RULE_NAMES.filter(({ digits }) => !namesConway(digits))
    .filter(({ isEveryday }) => isEveryday === areEveryday)
    .map(({ name }) => name.replace(/[ -]/g, "[ _-]?"))
    .sort((a, b) => b.length - a.length)
    .join("|");
}

const whole = (choices: string): string => `(?<![a-zA-Z0-9])(?:${choices})(?![a-zA-Z0-9])`;
const DOUBTFUL = whole(`${names(true)}|${BARE_DIGITS}`);
const RULE_WORD = "(?:rule(?:s|string|set)?|règle|automaton|OCA)";

const MENTIONS = [
  new RegExp(whole([...SPELLED, names(false)].join("|")), "gi"),
  new RegExp(String.raw`(?<=${RULE_WORD}(?: is| of| called)?\W{1,4})${DOUBTFUL}`, "gi"),
  new RegExp(String.raw`${DOUBTFUL}(?=\W{1,3}(?:cellular )?${RULE_WORD})`, "gi"),
  // With its capital, as in "a ship in Seeds" or "moon (Seeds)".
  new RegExp(
    String.raw`(?<=(?:\b(?:[Ii]n|[Uu]nder|[Ff]or|from) |\()["“]?(?=[A-Z]))${whole(names(true))}`,
    "g",
  ),
];

const LONGEST_PROSE = 2000;

/** The first rule other than Conway's that a post or a comment speaks of. */
export function ruleInProse(lines: Line[]): string | undefined {
  const prose = lines.map(({ text }) => text.slice(0, LONGEST_PROSE)).join("\n");
  for (const shape of MENTIONS) {
    for (const [mention] of prose.matchAll(shape)) if (!namesConway(mention)) return mention;
  }
  return undefined;
}
