import type { Edges } from "./pattern.ts";
import { PatternError, quoted, type Warn } from "./pattern-error.ts";

/** Bit n of a mask stands for n live neighbours. */
export interface Rule {
  birth: number;
  survival: number;
}

/** All that a rule's text can say. */
export interface World {
  rule: Rule;
  /** Set when Golly's suffix describes the console's grid. */
  edges?: Edges;
  /** The cells carry LifeHistory's markings. */
  marked?: boolean;
}

export const CONWAY: Rule = { birth: 1 << 3, survival: (1 << 2) | (1 << 3) };

export const GRID_SUFFIXES: Record<Edges, string> = { torus: ":T80,64", walls: ":P80,64" };

const NAMED_RULES = new Map([
  ["life", "B3/S23"],
  ["conway", "B3/S23"],
  ["conwayslife", "B3/S23"],
  ["gameoflife", "B3/S23"],
  ["conwaysgameoflife", "B3/S23"],
  ["highlife", "B36/S23"],
  ["seeds", "B2/S"],
  ["daynight", "B3678/S34678"],
  ["dayandnight", "B3678/S34678"],
  ["lifewithoutdeath", "B3/S012345678"],
  ["maze", "B3/S12345"],
  ["replicator", "B1357/S1357"],
  ["diamoeba", "B35678/S5678"],
  ["morley", "B368/S245"],
  ["2x2", "B36/S125"],
  ["coral", "B3/S45678"],
  ["anneal", "B4678/S35678"],
]);

const SPELLINGS = [
  /^b(?<birth>[0-8]*)(?:[/_]?s(?<survival>[0-8]*)|\/)?$/i,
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

/** Whether the text is one whole rule, though perhaps one with B0. */
export function spellsRule(text: string): boolean {
  return parts(text) !== undefined;
}

/** Reads any usual spelling of a B/S rule, and refuses what the game cannot run. */
export function parseRule(text: string, warn: Warn): World {
  const parsed = parts(text);
  if (!parsed) throw unsupported(text, familyOf(text));
  const { rule, marked, suffix } = parsed;
  if (rule.birth & 1) throw unsupported(text, "has B0, which brings empty space to life");
  if (suffix.toUpperCase() === GRID_SUFFIXES.torus) return { rule, marked, edges: "torus" };
  if (suffix.toUpperCase() === GRID_SUFFIXES.walls) return { rule, marked, edges: "walls" };
  if (suffix) {
    warn(`The pattern was made for another grid (${suffix}), and may behave differently on 80x64.`);
  }
  return { rule, marked };
}

function parts(text: string): { rule: Rule; marked: boolean; suffix: string } | undefined {
  if (text.length > LONGEST_RULE) return undefined;
  const tight = text.trim().replace(/\s*([/:,])\s*/g, "$1");
  const [, stem, history, suffix = ""] =
    /^([^:]*?)(history)?(:[tpkcs][\d,*+-]*)?$/i.exec(tight) ?? [];
  if (!stem) return undefined;
  const digits = NAMED_RULES.get(stem.toLowerCase().replace(/[\s&'’_-]/g, "")) ?? stem;
  const lists = SPELLINGS.map((spelling) => spelling.exec(digits)?.groups).find(Boolean);
  if (!lists) return undefined;
  const mask = (list = ""): number => [...list].reduce((bits, n) => bits | (1 << Number(n)), 0);
  const rule = { birth: mask(lists.birth), survival: mask(lists.survival) };
  return { rule, marked: history !== undefined, suffix };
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
