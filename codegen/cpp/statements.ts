import { fits, includes, INT32 } from "../ir/integers.ts";
import { constantNumber } from "../ir/constants.ts";
import type { Expr, Fn, Label, Loop, Stmt } from "../ir/nodes.ts";
import { isTrivia } from "../ir/walk.ts";
import { comment, newName, type CCase, type CExpr, type CStmt, type Name } from "../print/tree.ts";
import { assignment } from "./assignments.ts";
import { canComplete } from "./completion.ts";
import { negation } from "./conditions.ts";
import type { Emitter } from "./emitter.ts";
import { converted } from "./integer.ts";
import { exact, signed } from "./integers.ts";
import { opaque, visibleLimits } from "./settled-tests.ts";
import { fetch, scalar, stored } from "./values.ts";
import { declaration } from "./variables.ts";

/** Something that a jump can name. Where C++ has no word for the jump, it gets a label. */
interface Target {
  label: Label;
  kind: "loop" | "switch" | "block";
  /** Statements follow the body, which a plain `continue` would skip. */
  hasTail?: boolean;
  break?: Name;
  continue?: Name;
}

/** Writes the statements of one function. */
export class BodyWriter {
  private readonly targets: Target[] = [];

  constructor(
    private readonly cx: Emitter,
    private readonly fn: Fn,
  ) {}

  all(statements: Stmt[]): CStmt[] {
    return statements.flatMap((each) => this.one(each));
  }

  private one(statement: Stmt): CStmt[] {
    const { cx } = this;
    switch (statement.kind) {
      case "blank":
      case "comment":
        return [statement];
      case "declare":
        return [declaration(cx, statement)];
      case "evaluate":
        return [{ kind: "evaluate", value: this.effect(statement.value) }];
      case "return": {
        const { value } = statement;
        return [{ kind: "return", value: value && stored(cx, value, this.fn.signature.result) }];
      }
      case "if": {
        const test = scalar(cx, statement.test);
        return [
          {
            kind: "if",
            test,
            then: this.all(statement.then),
            otherwise: this.all(statement.otherwise),
          },
        ];
      }
      case "block": {
        const block = (): CStmt[] => [{ kind: "block", body: this.all(statement.body) }];
        return statement.label
          ? this.inside({ label: statement.label, kind: "block" }, block)
          : block();
      }
      case "loop":
        return this.loop(statement);
      case "switch":
        return this.inside({ label: statement.label, kind: "switch" }, () => [
          this.switch(statement),
        ]);
      default:
        return [this.jump(statement.kind, statement.label)];
    }
  }

  private effect(value: Expr): CExpr {
    return value.kind === "assign" ? assignment(this.cx, value, false) : fetch(this.cx, value);
  }

  private inside(target: Target, write: () => CStmt[]): CStmt[] {
    this.targets.push(target);
    const statements = write();
    this.targets.pop();
    return target.break ? [...statements, { kind: "label", name: target.break }] : statements;
  }

  private jump(kind: "break" | "continue", label: Label): CStmt {
    const target = this.targets.findLast((each) => each.label === label)!;
    const nearest = this.targets.findLast(
      (each) => each.kind === "loop" || (each.kind === "switch" && kind === "break"),
    );
    if (target === nearest && (kind === "break" || !target.hasTail)) return { kind };
    target[kind] ??= newName(
      "variable",
      `${label.name}_${kind === "break" ? "done" : "next"}`,
      true,
    );
    return { kind: "goto", name: target[kind] };
  }

  /** The statements as a comma list, if they can be one. */
  private effects(statements: Stmt[]): CExpr[] | undefined {
    const values = statements.flatMap((each) => (each.kind === "evaluate" ? each.value : []));
    return values.length === statements.length
      ? values.map((each) => this.effect(each))
      : undefined;
  }

  private loop(loop: Loop): CStmt[] {
    const { cx } = this;
    const [first, ...others] = loop.init;
    const isDeclaration =
      first?.kind === "declare" && others.length === 0 && !first.variable.memory;
    const init = isDeclaration ? declaration(cx, first) : first && this.effects(loop.init);
    const setUp = init ? [] : this.all(loop.init);

    const testsInside = loop.test !== undefined && loop.prelude.length > 0;
    const test = loop.test && !testsInside ? scalar(cx, loop.test) : undefined;
    const exit: CStmt[] = testsInside
      ? [
          ...this.all(loop.prelude),
          { kind: "if", test: negation(cx, loop.test!), then: [{ kind: "break" }], otherwise: [] },
        ]
      : [];
    const update = this.effects(loop.update);
    const tail = loop.testsLast ? exit : update ? [] : this.all(loop.update);

    const target: Target = { label: loop.label, kind: "loop", hasTail: tail.length > 0 };
    return this.inside(target, () => {
      const own = this.all(loop.body);
      // A jump may not pass a declaration.
      const turn: CStmt[] = target.continue
        ? [...scoped(own), { kind: "label", name: target.continue }]
        : own;
      const body = [...(loop.testsLast ? [] : exit), ...turn, ...tail];
      const written: CStmt =
        loop.testsLast && test
          ? { kind: "do", test, body }
          : { kind: "for", init, test, update: update ?? [], body };
      return setUp.length > 0 ? [{ kind: "block", body: [...setUp, written] }] : [written];
    });
  }

  private switch({ value, clauses }: Stmt & { kind: "switch" }): CStmt {
    const { cx } = this;
    const isSigned = fits(cx.ranges.of(value), INT32);
    const subject = isSigned ? signed(cx, value) : converted(exact(cx, value), "i64");
    const limits = visibleLimits(cx, subject, value);
    const seemsOdd =
      limits.max === 1 ||
      clauses.some(({ test }) => test && !includes(limits, constantNumber(test)!));
    const cases = clauses.map(({ test, body }, at): CCase => {
      const isEmpty = body.every(isTrivia);
      const written = scoped(this.all(body));
      const isLast = at === clauses.length - 1;
      const ending: CStmt[] =
        isLast && isEmpty
          ? [{ kind: "break" }]
          : !isLast && !isEmpty && canComplete(body)
            ? [comment("falls through")]
            : [];
      return { test: test && signed(cx, test).code, body: [...written, ...ending] };
    });
    return { kind: "switch", value: seemsOdd ? opaque(cx, subject) : subject.code, cases };
  }
}

function scoped(body: CStmt[]): CStmt[] {
  return body.some(({ kind }) => kind === "variable") ? [{ kind: "block", body }] : body;
}
