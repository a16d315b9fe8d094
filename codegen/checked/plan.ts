import { ts } from "ts-morph";
import type { CheckName, SourceLocation } from "../../common/game.ts";
import { locate } from "../diagnostics/diagnostic.ts";
import { endsChain } from "../source/syntax.ts";

/** Gives a node's text with its checks. */
export type Render = (node: ts.Node) => string;
export type Wrapper = (text: string, render: Render) => string;
/** Wraps a value that is about to be stored. The object and the key are names, and cheap to read. */
export type StoreWrapper = (value: string, object: string, key: string) => string;
type Argument = string | number;

/** What a call of a function takes from the console's stack. */
export interface Frame {
  bytes: number;
  /** Reaching its end is a fault. */
  mustReturn: boolean;
}

/** Earlier wrappers lie inside later ones. The IR may reach a node twice, so each has a key. */
class Wrappers {
  private readonly byNode = new Map<ts.Node, Map<string, Wrapper>>();

  add(node: ts.Node, key: string, wrapper: Wrapper): void {
    if (!this.byNode.has(node)) this.byNode.set(node, new Map());
    this.byNode.get(node)!.set(key, wrapper);
  }

  has(node: ts.Node): boolean {
    return this.byNode.has(node);
  }

  apply(node: ts.Node, text: string, render: Render): string {
    for (const wrapper of this.byNode.get(node)?.values() ?? []) text = wrapper(text, render);
    return text;
  }
}

/**
 * The checks to add to a game, by source node.
 *
 * An expression is only ever replaced by one that starts with a name. A leading parenthesis could
 * continue a line that has no semicolon, or turn `f(a < b, c > d)` into a generic call.
 */
export class Plan {
  readonly sites: SourceLocation[] = [];
  readonly usedHelpers = new Set<CheckName>();
  /** Nodes that are written anew, rather than wrapped. */
  readonly replacements = new Map<ts.Node, (render: Render) => string>();
  /** The element accesses, and the parts of array patterns, whose index must be in range. */
  readonly indexed = new Set<ts.Node>();
  /** By the target of the assignment. */
  readonly stores = new Map<ts.Node, StoreWrapper>();
  /** Statements that go before one of a list of statements. */
  readonly prefaces = new Map<ts.Node, string>();
  readonly frames = new Map<ts.Node, Frame>();
  readonly values = new Wrappers();
  readonly bodies = new Wrappers();
  private readonly siteNumbers = new Map<ts.Node, number>();
  private names = 0;
  private locals: string[] = [];

  /** No identifier of the game contains `marker`. */
  constructor(readonly marker: string) {}

  /** A new name, for the caller to declare. */
  temporary(): string {
    return `${this.marker}t${this.names++}`;
  }

  /** A new variable of the function that is being written. Only a wrapper may ask for one. */
  local(): string {
    this.locals.push(this.temporary());
    return this.locals.at(-1)!;
  }

  /** Writes a function's code, and gives the variables that it has to declare. */
  withLocals(write: () => string): { text: string; locals: string[] } {
    const [outer, locals] = [this.locals, []];
    this.locals = locals;
    const text = write();
    this.locals = outer;
    return { text, locals };
  }

  helper(name: CheckName): string {
    this.usedHelpers.add(name);
    return this.marker + name;
  }

  call(helper: CheckName, ...values: Argument[]): string {
    return `${this.helper(helper)}(${values.join(", ")})`;
  }

  /** The number by which a check names a place in the source. */
  siteOf(node: ts.Node): number {
    if (!this.siteNumbers.has(node))
      this.siteNumbers.set(node, this.sites.push(locate(shown(node))) - 1);
    return this.siteNumbers.get(node)!;
  }

  /** A call of a helper that blames `node`. */
  check(helper: CheckName, node: ts.Node, ...values: Argument[]): string {
    return this.call(helper, this.siteOf(node), ...values);
  }

  /** Evaluates the expressions in order, and yields the last. */
  inOrder(...expressions: string[]): string {
    return this.call("first", `(${expressions.join(", ")})`);
  }

  /**
   * Wraps an expression, or a statement. On a parameter, a part of a pattern or the declaration of
   * a `for…of`, it wraps the value that is bound. On a chain's `chainToken` it wraps the whole
   * chain, and on an assignment's `operatorToken` the target's old value.
   */
  wrap(node: ts.Node, key: string, wrapper: Wrapper): void {
    this.values.add(node, key, wrapper);
  }

  /** Wraps the statements of a function or of one turn of a loop, with what binds its variables. */
  wrapBody(node: ts.Node, key: string, wrapper: Wrapper): void {
    this.bodies.add(node, key, wrapper);
  }
}

/** What a fault underlines for a token that stands for a chain, or for a target's old value. */
function shown(node: ts.Node): ts.Node {
  const { kind, parent } = node;
  if (kind < ts.SyntaxKind.FirstPunctuation || kind > ts.SyntaxKind.LastPunctuation) return node;
  if (ts.isBinaryExpression(parent)) return parent.left;
  return ts.findAncestor(parent, endsChain)!;
}
