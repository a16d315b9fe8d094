import { liveCells, type Pattern } from "../pattern.ts";
import { quoted, syntaxError, type Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { CellCollector } from "./cell-collector.ts";
import { isContent, SEVERAL_PATTERNS, type Format, type Line } from "./format.ts";

/** A code alone, in a sentence or in a Catagolue address, where the rule follows it. */
const CODE = /(?<![\w])x([spq])(\d+)_([^\s/.,;:)\]"'`&?#>\u0080-\uFFFF]*)(?:\/([\w%-]+))?/;
const RULE_IN_QUERY = /[?&]rule=([\w%/-]+)/;
export const STRIP_HEIGHT = 5;

const holdsCode = (line: Line): boolean => isContent(line) && CODE.test(line.text);

export const apgcode: Format = {
  name: "apgcode",
  recognises: (lines) => lines.some(holdsCode),
  read: readApgcode,
};

function readApgcode(lines: Line[], warn: Warn): Pattern {
  const [line, ...others] = lines.filter(holdsCode);
  const [whole, kind, figure, strips, ruleInPath] = CODE.exec(line.text)!;
  const ruleText = ruleInPath ?? RULE_IN_QUERY.exec(line.text)?.[1];
  const { rule } = parseRule(ruleText?.replace(/%2f/gi, "/"), warn);
  if (!/^[0-9a-z]+$/.test(strips) || strips.replace(/y./g, "").endsWith("y")) {
    throw syntaxError(
      line,
      `${quoted(line.text)} is not a whole two-state apgcode, such as xq4_153. Copy it again.`,
    );
  }
  const collector = new CellCollector();
  let [x, y] = [0, 0];
  for (const [symbol] of strips.matchAll(/y?./g)) {
    if (symbol === "z") [x, y] = [0, y + STRIP_HEIGHT];
    else if (symbol === "w") x += 2;
    else if (symbol === "x") x += 3;
    else if (symbol[0] === "y") x += 4 + parseInt(symbol[1], 36);
    else {
      const column = parseInt(symbol, 32);
      for (let row = 0; row < STRIP_HEIGHT; row++)
        if ((column >> row) & 1) collector.add(x, y + row);
      x++;
    }
  }
  const { cells } = collector.shape();
  const population = liveCells(cells).length;
  if (kind === "s" && population !== Number(figure)) {
    warn(`The code may be cut off: it holds ${population} cells, which its prefix does not match.`);
  }
  // A link often shows the code that it leads to.
  const code = whole.split("/")[0];
  if ([line, ...others].some(({ text }) => CODE.test(text.replaceAll(code, ""))))
    warn(SEVERAL_PATTERNS);
  return { rule, cells };
}
