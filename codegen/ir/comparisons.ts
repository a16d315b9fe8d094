import type { Comparison } from "./nodes.ts";

/** The ordering that says the same of its operands in the other order. */
export const MIRRORED: Partial<Record<string, Comparison>> = {
  "<": ">",
  "<=": ">=",
  ">": "<",
  ">=": "<=",
};
