import { ts } from "ts-morph";

export const MAX_FILE_BYTES = 1_000_000;
export const MAX_PROGRAM_BYTES = 4_000_000;
/** Every later stage recurses over the syntax tree, so this bounds their stacks. */
export const MAX_NESTING = 300;

/** The first node that lies deeper than the limit. */
export function findTooDeep(node: ts.Node, depth = 0): ts.Node | undefined {
  if (depth > MAX_NESTING) return node;
  return ts.forEachChild(node, (child) => findTooDeep(child, depth + 1));
}
