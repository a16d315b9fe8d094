import { gb } from "gamebuino-ts";
import { Edges } from "../engine/edges.ts";
import { SURVIVAL_SHIFT, type Rule } from "../engine/rule.ts";
import { tr } from "../language.ts";

export interface NamedRule {
  readonly name: string;
  readonly frenchName: string;
  readonly rule: Rule;
}

// Survival with 8 down to 0 neighbours, then birth with the same.
export const NAMED_RULES: readonly NamedRule[] = [
  { name: "Conway", frenchName: "Conway", rule: 0b000001100_000001000 },
  { name: "HighLife", frenchName: "HighLife", rule: 0b000001100_001001000 },
  { name: "Day & Night", frenchName: "Jour et nuit", rule: 0b111011000_111001000 },
  { name: "Seeds", frenchName: "Graines", rule: 0b000000000_000000100 },
  { name: "Life without Death", frenchName: "Vie sans mort", rule: 0b111111111_000001000 },
  { name: "Maze", frenchName: "Labyrinthe", rule: 0b000111110_000001000 },
  { name: "Replicator", frenchName: "Réplicateur", rule: 0b010101010_010101010 },
  { name: "Diamoeba", frenchName: "Diamibe", rule: 0b111100000_111101000 },
  { name: "Morley", frenchName: "Morley", rule: 0b000110100_101001000 },
  { name: "2x2", frenchName: "2x2", rule: 0b000100110_001001000 },
  { name: "Coral", frenchName: "Corail", rule: 0b111110000_000001000 },
  { name: "Anneal", frenchName: "Recuit", rule: 0b111101000_111010000 },
];

/** The rule's place in `NAMED_RULES`, or -1. */
export function findRule(rule: Rule): number {
  for (let i = 0; i < NAMED_RULES.length; i++) {
    if (NAMED_RULES[i].rule === rule) return i;
  }
  return -1;
}

export function ruleName(rule: Rule): string {
  const place = findRule(rule);
  if (place < 0) return tr("Your own rule", "Votre règle");
  return tr(NAMED_RULES[place].name, NAMED_RULES[place].frenchName);
}

/** What goes before the rule's name on a line, if there is room. */
export function ruleLabel(rule: Rule): string {
  return ruleName(rule).length > 11 ? "" : tr("Rule: ", "Règle : ");
}

export function edgesName(edges: Edges): string {
  if (edges === Edges.Torus) return tr("Torus", "Tore");
  return edges === Edges.Walls ? tr("Walls", "Murs") : tr("Absorbing", "Absorbants");
}

/** How many characters `printRule` prints: 20 at most. */
export function ruleLength(rule: Rule): number {
  let length = "B/S".length;
  for (let rest = rule; rest !== 0; rest &= rest - 1) length++;
  return length;
}

/** Prints it where the pen is, as in B3/S23. */
export function printRule(rule: Rule): void {
  gb.display.print("B");
  for (let bit = 0; bit < 2 * SURVIVAL_SHIFT; bit++) {
    if (bit === SURVIVAL_SHIFT) gb.display.print("/S");
    if (((rule >> bit) & 1) !== 0)
      gb.display.print(bit < SURVIVAL_SHIFT ? bit : bit - SURVIVAL_SHIFT);
  }
}
