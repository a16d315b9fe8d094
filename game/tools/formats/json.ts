import { EDGES, type Pattern, type Point } from "../pattern.ts";
import { PatternError, type Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { shapeOfRows } from "./cell-collector.ts";
import type { Format, Line } from "./format.ts";

/** What `convert --to json` writes. */
export const json: Format = {
  name: "json",
  recognises: (lines) =>
    lines.find(({ text }) => text !== "")?.text[0] === "{" &&
    lines.some(({ text }) => text.includes('"cells"')),
  read: readJson,
};

function readJson(lines: Line[], warn: Warn): Pattern {
  const { cells: rows, rule = "Life", name, edges, position } = parse(lines);
  if (
    !Array.isArray(rows) ||
    !rows.every((row) => typeof row === "string" && /^[.O]*$/.test(row))
  ) {
    throw wrong('"cells" must be a list of rows of . and O');
  }
  if (typeof rule !== "string") throw wrong('"rule" must be text, such as "B3/S23"');
  if (name !== undefined && typeof name !== "string") throw wrong('"name" must be text');
  const knownEdges = EDGES.find((known) => known === edges);
  if (edges !== undefined && !knownEdges) throw wrong('"edges" must be "torus" or "walls"');
  if (position !== undefined && !isPoint(position)) throw wrong('"position" must be [x, y]');
  const world = parseRule(rule, warn);
  const { cells, corner } = shapeOfRows(rows);
  return {
    rule: world.rule,
    cells,
    name,
    edges: knownEdges ?? world.edges,
    position: position && [position[0] + corner[0], position[1] + corner[1]],
  };
}

function parse(lines: Line[]): Record<string, unknown> {
  const source = lines.map(({ text }) => text).join("\n");
  try {
    // Scripts write null for what they do not know.
    return Object.fromEntries(
      Object.entries(JSON.parse(source)).filter(([, value]) => value !== null),
    );
  } catch (error) {
    const at = /at position (\d+)/.exec(String(error));
    const where = at ? ` at line ${source.slice(0, Number(at[1])).split("\n").length}` : "";
    throw wrong(`it does not parse${where}. Check its brackets, quotes and commas`);
  }
}

function isPoint(value: unknown): value is Point {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

function wrong(complaint: string): PatternError {
  return new PatternError("syntax", `Syntax error in the JSON: ${complaint}.`);
}
