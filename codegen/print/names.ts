import { isReserved, spelling } from "./reserved.ts";
import type { CFunction, CStmt, Name } from "./tree.ts";

/** A set of names that must differ, inside others that they must not hide. */
export class Scope {
  private readonly taken = new Set<string>();
  /** What the source's own names will want, here or in a scope inside. */
  readonly expected = new Set<string>();

  constructor(private readonly outer?: Scope) {}

  has(text: string): boolean {
    return this.taken.has(text) || !!this.outer?.has(text);
  }

  expect(text: string): void {
    if (this.expected.has(text)) return;
    this.expected.add(text);
    this.outer?.expect(text);
  }

  reserve(texts: Iterable<string>): this {
    for (const text of texts) this.taken.add(text);
    return this;
  }

  /** `avoids` holds what the source's own names will want. */
  add(name: Name, avoids?: ReadonlySet<string>): void {
    const plain = spelling(name.wanted);
    const stem = isReserved(plain, name.kind) ? `${plain}_` : plain;
    const isTaken = (text: string): boolean =>
      this.has(text) ||
      isReserved(text, name.kind) ||
      (!!avoids?.has(text) && (name.yields || text !== name.wanted));
    const numbered = (count: number): string => `${stem}${/\d$/.test(stem) ? "_" : ""}${count}`;
    name.text = stem;
    for (let count = 2; isTaken(name.text); count++) {
      name.text = isReserved(numbered(count), name.kind) ? `${numbered(count)}_` : numbered(count);
    }
    this.taken.add(name.text);
  }

  addAll(names: Name[]): this {
    const wanted = wantedBySource(names);
    for (const name of names) this.add(name, wanted);
    return this;
  }
}

function wantedBySource(names: Name[]): Set<string> {
  return new Set(names.filter(({ yields }) => !yields).map(({ wanted }) => wanted));
}

/** Names a function's parameters, variables and labels, so that none hides another. */
export function nameLocals({ parameters, body = [] }: CFunction, outer: Scope): void {
  const declared: [Name, Scope][] = [];
  const labels = new Scope();
  const visit = (statements: CStmt[], scope: Scope): void => {
    const nested = (inner: CStmt[]): void => visit(inner, new Scope(scope));
    for (const each of statements) {
      if (each.kind === "variable") declared.push([each.name, scope]);
      else if (each.kind === "label") declared.push([each.name, labels]);
      else if (each.kind === "block" || each.kind === "do") nested(each.body);
      else if (each.kind === "if") [each.then, each.otherwise].forEach(nested);
      else if (each.kind === "switch") nested(each.cases.flatMap((clause) => clause.body));
      else if (each.kind === "forEach") nested([each.item, ...each.body]);
      else if (each.kind === "for") {
        nested(each.init && !Array.isArray(each.init) ? [each.init, ...each.body] : each.body);
      }
    }
  };
  const top = new Scope(outer);
  for (const { name } of parameters) if (name) declared.push([name, top]);
  visit(body, top);
  for (const [name, scope] of declared) if (!name.yields) scope.expect(name.wanted);
  for (const [name, scope] of declared) scope.add(name, scope.expected);
}
