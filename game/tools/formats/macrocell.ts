import type { Pattern } from "../pattern.ts";
import { PatternError, quoted, syntaxError, type Warn } from "../pattern-error.ts";
import { parseRule } from "../rule-text.ts";
import { fromGolly } from "../world.ts";
import { CellCollector, requireFit } from "./cell-collector.ts";
import { credits, isContent, tagged, type Format, type Line } from "./format.ts";

const LEAF_LEVEL = 3;
const LEAF_SIDE = 8;
const HIGHEST_LEVEL = 512;

/** The live cells' bounds, inclusive, from a node's top left. */
interface Box {
  left: bigint;
  top: bigint;
  right: bigint;
  bottom: bigint;
}

/** A square of side 2^level. It has no box when it is empty. */
interface Node {
  level: number;
  box?: Box;
  /** A leaf's text. */
  rows?: string;
  quarters?: (Node | undefined)[];
}

const isSignature = ({ text }: Line): boolean => text.startsWith("[M2]");

export const macrocell: Format = {
  name: "macrocell",
  recognises: (lines) => lines.some(isSignature),
  read: (lines, warn) => readMacrocell(lines.slice(lines.findIndex(isSignature) + 1), warn),
};

function readMacrocell(lines: Line[], warn: Warn): Pattern {
  const [ruleText] = tagged(lines, /^#R/);
  const { rule, world, edges } = parseRule(ruleText || undefined, warn);
  const nodes: Node[] = [];
  for (const line of lines.filter(isContent)) {
    nodes.push(/^\d/.test(line.text) ? readBranch(line, nodes) : readLeaf(line));
  }
  const { name, ...rest } = credits(tagged(lines, /^#[CD]/));
  const pattern = { rule, cells: [], name: tagged(lines, /^#N/)[0] ?? name, ...rest, world, edges };
  const root = nodes.at(-1);
  if (!root?.box) return pattern;

  const { left, top, right, bottom } = root.box;
  requireFit(right - left + 1n, bottom - top + 1n);
  const collector = new CellCollector();
  paint(root, -left, -top, collector);
  // Golly centres the root on the origin, one row lower than it does the columns.
  const half = halfSide(root.level);
  const position = world && fromGolly(world, [Number(left - half), Number(top - half) + 1]);
  return { ...pattern, cells: collector.shape().cells, position };
}

function readLeaf(line: Line): Node {
  const rows = line.text.replace(/\$$/, "").split("$", LEAF_SIDE + 1);
  if (rows.length > LEAF_SIDE || rows.some((row) => !/^[.*]{0,8}$/.test(row))) {
    throw syntaxError(
      line,
      `${quoted(line.text)} is not a Macrocell leaf: up to 8 rows of up to 8 . or *, with $ after each.`,
    );
  }
  const boxes = rows.map((row, y): Box | undefined => {
    if (!row.includes("*")) return undefined;
    const [left, right] = [BigInt(row.indexOf("*")), BigInt(row.lastIndexOf("*"))];
    return { left, right, top: BigInt(y), bottom: BigInt(y) };
  });
  return { level: LEAF_LEVEL, rows: line.text, box: around(boxes) };
}

function readBranch(line: Line, nodes: Node[]): Node {
  if (!/^\d+(\s+\d+){4}$/.test(line.text)) {
    throw syntaxError(
      line,
      `${quoted(line.text)} is not a Macrocell node: a level and four node numbers.`,
    );
  }
  const [level, ...numbers] = line.text.split(/\s+/).map(Number);
  if (level === 1) {
    throw new PatternError(
      "rule",
      `Line ${line.number} shows a multi-state Macrocell file, and the game's rules have two states. Save it as RLE, or under a two-state rule.`,
    );
  }
  if (level > HIGHEST_LEVEL) {
    throw new PatternError(
      "too-large",
      `The node ${quoted(line.text)} on line ${line.number} is too large: levels go up to ${HIGHEST_LEVEL}. Save the pattern as RLE.`,
    );
  }
  const quarters = numbers.map((number) => nodes.at(number === 0 ? nodes.length : number - 1));
  const isSound = quarters.every(
    (node, index) => numbers[index] === 0 || node?.level === level - 1,
  );
  if (level <= LEAF_LEVEL || !isSound) {
    throw syntaxError(
      line,
      `${quoted(line.text)} must be of level 4 or more, and be made of earlier nodes one level lower. Save the file again.`,
    );
  }
  const boxes = quarters.map((node, index): Box | undefined => {
    if (!node?.box) return undefined;
    const [x, y] = quarterOffset(level, index);
    const { left, top, right, bottom } = node.box;
    return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
  });
  return { level, quarters, box: around(boxes) };
}

function halfSide(level: number): bigint {
  return 1n << BigInt(level - 1);
}

function quarterOffset(level: number, index: number): [bigint, bigint] {
  return [index & 1 ? halfSide(level) : 0n, index & 2 ? halfSide(level) : 0n];
}

function around(boxes: (Box | undefined)[]): Box | undefined {
  const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
  const most = (a: bigint, b: bigint): bigint => (a > b ? a : b);
  return boxes.reduce((a, b) => {
    if (!a || !b) return a ?? b;
    const [left, top] = [least(a.left, b.left), least(a.top, b.top)];
    return { left, top, right: most(a.right, b.right), bottom: most(a.bottom, b.bottom) };
  });
}

function paint(node: Node, x: bigint, y: bigint, collector: CellCollector): void {
  node.rows?.split("$").forEach((row, down) => collector.addRow(row, Number(x), Number(y) + down));
  node.quarters?.forEach((quarter, index) => {
    const [right, down] = quarterOffset(node.level, index);
    if (quarter?.box) paint(quarter, x + right, y + down, collector);
  });
}
