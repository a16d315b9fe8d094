import type { ts } from "ts-morph";
import type { Checks } from "../../emulator/checks/checks.ts";
import type { SourceLocation } from "../../common/game.ts";
import { locate } from "../diagnostics/diagnostic.ts";

/** Gives a node's text with its checks. */
export type Render = (node: ts.Node) => string;
export type Wrapper = (text: string, render: Render) => string;
type Argument = string | number;

/**
 * The checks to add to a game, by source node.
 *
 * An expression is only ever replaced by one that starts with a name. A leading parenthesis could
 * continue a line that has no semicolon, or turn `f(a < b, c > d)` into a generic call.
 */
export class Plan {
  readonly sites: SourceLocation[] = [];
  readonly usedHelpers = new Set<keyof Checks>();
  /** Nodes that are written anew, rather than wrapped. */
  readonly replacements = new Map<ts.Node, (render: Render) => string>();
  /** What a call of each function takes from the stack. */
  readonly frames = new Map<ts.Node, { bytes: number; hasResult: boolean }>();
  /** Holds an object between two adjacent uses. Each function declares its own, for speed. */
  readonly held: string;
  private readonly siteNumbers = new Map<ts.Node, number>();
  private readonly wrappers = new Map<ts.Node, Map<string, Wrapper>>();
  private temporaries = 0;

  /** No identifier of the game contains `marker`. */
  constructor(readonly marker: string) {
    this.held = `${marker}held`;
  }

  temporary(): string {
    return `${this.marker}temporary${this.temporaries++}`;
  }

  call(helper: keyof Checks, ...values: Argument[]): string {
    this.usedHelpers.add(helper);
    return `${this.marker}${helper}(${values.join(", ")})`;
  }

  /** A call of a helper that blames `node`. */
  check(helper: keyof Checks, node: ts.Node, ...values: Argument[]): string {
    if (!this.siteNumbers.has(node)) this.siteNumbers.set(node, this.sites.push(locate(node)) - 1);
    return this.call(helper, this.siteNumbers.get(node)!, ...values);
  }

  /** Earlier wrappers lie inside later ones. The IR may reach a node twice, so each has a key. */
  wrap(node: ts.Node, key: string, wrapper: Wrapper): void {
    if (!this.wrappers.has(node)) this.wrappers.set(node, new Map());
    this.wrappers.get(node)!.set(key, wrapper);
  }

  wrapped(node: ts.Node, text: string, render: Render): string {
    for (const wrapper of this.wrappers.get(node)?.values() ?? []) text = wrapper(text, render);
    return text;
  }
}
