import type { ts } from "ts-morph";
import type { Names } from "./names.ts";
import type { Plan, Render } from "./plan.ts";

/** The constructs recurse through this, so that their files need not import each other. */
export interface Writer {
  readonly plan: Plan;
  readonly names: Names;
  readonly file: ts.SourceFile;
  /** The parts of an expression that have been evaluated already, and what holds each. */
  readonly standIns: Map<ts.Node, string>;
  readonly render: Render;
  /** Without the node's own wrappers, as the target of an assignment must be. */
  readonly plain: Render;
  /** A text that stands for a node's value, inside the node's wrappers. */
  wrapped(node: ts.Node, text: string): string;
}

const LINE_BREAKS = /\r\n|[\n\r\u2028\u2029]/g;

export function countLineBreaks(text: string): number {
  return text.match(LINE_BREAKS)?.length ?? 0;
}

/** Stands for a stretch of the source that is not copied, so that what follows keeps its line. */
export function lineBreaksIn(file: ts.SourceFile, start: number, end: number): string {
  return "\n".repeat(countLineBreaks(file.text.slice(start, end)));
}
