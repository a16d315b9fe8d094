import type { Pattern } from "../pattern.ts";
import { PatternError, quoted, type Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { EDGES, WORLDS, type Point } from "../world.ts";
import { shapeOfRows } from "./cell-collector.ts";
import type { Format, Line } from "./format.ts";

/** What `convert --to json` writes. */
export const json: Format = {
  name: "json",
  recognises: (lines) =>
    lines.find(({ text }) => text !== "")?.text[0] === "{" &&
    lines.some(({ text }) => /"cells"/i.test(text)),
  read: readJson,
};

function readJson(lines: Line[], warn: Warn): Pattern {
  const { cells: rows, rule, name, world, edges, position, ...others } = parse(lines);
  const stranger = Object.keys(others).find((key) => key !== "format" && key !== "population");
  if (stranger !== undefined) {
    warn(
      `The key ${quoted(stranger)} was ignored. The keys are cells, rule, name, world, edges and position.`,
    );
  }
  if (
    !Array.isArray(rows) ||
    !rows.every((row) => typeof row === "string" && /^[.O]*$/.test(row))
  ) {
    throw wrong('"cells" must be a list of rows of . and O');
  }
  if (rule !== undefined && typeof rule !== "string")
    throw wrong('"rule" must be text, such as "B3/S23"');
  if (name !== undefined && typeof name !== "string") throw wrong('"name" must be text');
  const knownEdges = EDGES.find((known) => known === edges);
  if (edges !== undefined && !knownEdges) throw wrong(`"edges" must be ${oneOf(EDGES)}`);
  const knownWorld = WORLDS.find((known) => known.name === world);
  if (world !== undefined && !knownWorld)
    throw wrong(`"world" must be ${oneOf(WORLDS.map((known) => known.name))}`);
  if (position !== undefined && !isPoint(position)) throw wrong('"position" must be [x, y]');
  const laws = parseRule(rule, warn);
  const { cells, corner } = shapeOfRows(rows);
  return {
    rule: laws.rule,
    cells,
    name,
    world: knownWorld ?? laws.world,
    edges: knownEdges ?? laws.edges,
    position: position && [position[0] + corner[0], position[1] + corner[1]],
  };
}

function parse(lines: Line[]): Record<string, unknown> {
  const source = lines.map(({ text }) => text).join("\n");
  try {
    // Scripts write null for what they do not know.
    return Object.fromEntries(
      Object.entries(JSON.parse(source))
        .filter(([, value]) => value !== null)
        .map(([key, value]) => [key.toLowerCase(), value]),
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

function oneOf(choices: readonly string[]): string {
  return choices.map(quoted).join(" or ");
}

function wrong(complaint: string): PatternError {
  return new PatternError("syntax", `Syntax error in the JSON: ${complaint}.`);
}
