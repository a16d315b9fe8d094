import { PatternError, quoted, type Warn } from "./pattern-error.ts";
import { digitsOfRule } from "./rule-names.ts";
import { worldOfSize, type Edges, type World } from "./world.ts";

/** Bit n of a mask stands for n live neighbours. */
export interface Rule {
  birth: number;
  survival: number;
}

/** All that a rule's text can say. */
export interface Laws {
  rule: Rule;
  /** Both are set when Golly's suffix describes one of the game's worlds. */
  world?: World;
  edges?: Edges;
  /** The number of states, where cells carry the markings of LifeHistory or LifeSuper. */
  markings?: number;
}

/** Readers give this very object only when the file states no rule. */
export const CONWAY: Rule = { birth: 1 << 3, survival: (1 << 2) | (1 << 3) };

const MARKINGS: Record<string, number> = { history: 7, super: 26 };

const SPELLINGS = [
  /^b(?<birth>[0-8]*)(?:(?:[/_]?s|\/)(?<survival>[0-8]*))?$/i,
  /^s(?<survival>[0-8]*)(?:[/_]?b(?<birth>[0-8]*)|\/)?$/i,
  /^(?<survival>[0-8]*)\/(?<birth>[0-8]*)$/,
];

const OTHER_FAMILIES: [RegExp, string][] = [
  [/^r\d+,/i, "is a Larger than Life rule"],
  [/^map/i, "is a MAP rule"],
  [/^[bs]?\d*\/[bs]?\d*\/[cg]?\d+$|^g\d+b\d*s\d*$/i, "is a Generations rule"],
  [/^[bs\d/]+h$/i, "is for a hexagonal grid"],
  [/^[bs\d/]+v$/i, "counts only four neighbours"],
  [/^[bs\d/]*9[bs\d/]*$/i, "has a 9, but a cell has 8 neighbours"],
  [/^[bs][\w/-]*\d-?[aceijknqrtwyz]/i, "is non-totalistic"],
];

const LONGEST_RULE = 200;

export function formatRule({ birth, survival }: Rule): string {
  const digits = (mask: number): string =>
    [..."012345678"].filter((_, n) => (mask >> n) & 1).join("");
  return `B${digits(birth)}/S${digits(survival)}`;
}

export function isConway(rule: Rule): boolean {
  return rule.birth === CONWAY.birth && rule.survival === CONWAY.survival;
}

/** The rule with Golly's suffix, if there are edges to state. */
export function formatLaws(rule: Rule, { width, height }: World, edges?: Edges): string {
  return formatRule(rule) + (edges ? `:${edges === "torus" ? "T" : "P"}${width},${height}` : "");
}

export function namesConway(text: string): boolean {
  const parsed = parts(text);
  return parsed !== undefined && isConway(parsed.rule);
}

/** Whether the text is one whole rule, though perhaps one with B0. */
export function spellsRule(text: string): boolean {
  return parts(text) !== undefined;
}

/** Reads any usual spelling of a B/S rule, and refuses what the game cannot run. */
export function parseRule(text: string | undefined, warn: Warn): Laws {
  if (text === undefined) return { rule: CONWAY };
  const parsed = parts(text);
  if (!parsed) throw unsupported(text, familyOf(text));
  const { rule, markings, suffix } = parsed;
  if (rule.birth & 1) throw unsupported(text, "has B0, which brings empty space to life");
  const [, shape, width, height] = /^:([TP])(\d+),(\d+)$/.exec(suffix.toUpperCase()) ?? [];
  const world = worldOfSize(Number(width), Number(height));
  if (world) return { rule, markings, world, edges: shape === "T" ? "torus" : "walls" };
  if (suffix) {
    warn(`The pattern was made for another grid (${suffix}), and may behave differently here.`);
  }
  return { rule, markings };
}

function parts(text: string): (Laws & { suffix: string }) | undefined {
  if (text.length > LONGEST_RULE) return undefined;
  const tight = text.trim().replace(/\s*([/:,])\s*/g, "$1");
  const [, stem, marks = "", suffix = ""] =
    /^([^:]*?)(history|super)?(:[tpkcs][\d,*+-]*)?$/i.exec(tight) ?? [];
  if (!stem) return undefined;
  // A Generations rule of two states is a B/S rule.
  const digits = digitsOfRule(stem) ?? stem.replace(/(\/.*)\/[cg]?2$/i, "$1");
  const lists = SPELLINGS.map((spelling) => spelling.exec(digits)?.groups).find(Boolean);
  if (!lists) return undefined;
  const mask = (list = ""): number => [...list].reduce((bits, n) => bits | (1 << Number(n)), 0);
  const rule = { birth: mask(lists.birth), survival: mask(lists.survival) };
  return { rule, markings: MARKINGS[marks.toLowerCase()], suffix };
}

function familyOf(text: string): string {
  const [stem] = text.slice(0, LONGEST_RULE).trim().split(":");
  return OTHER_FAMILIES.find(([shape]) => shape.test(stem))?.[1] ?? "is not known";
}

function unsupported(text: string, reason: string): PatternError {
  return new PatternError(
    "rule",
    `The rule ${quoted(text)} ${reason}. The game runs two-state B/S rules without B0, such as B36/S23.`,
  );
}
