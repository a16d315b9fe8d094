import type { Expr, Fn, Stmt } from "../ir/nodes.ts";
import type { Label } from "../ir/statements.ts";
import { newName, type CExpr, type CStmt, type Name } from "../print/tree.ts";
import { assignment } from "./assignments.ts";
import type { Emitter } from "./emitter.ts";
import { writeLoop } from "./loops.ts";
import { syntaxOf } from "./positions.ts";
import { writeSwitch } from "./switches.ts";
import { declaration } from "./variables.ts";

/** Something that a jump can name. Where C++ has no word for the jump, it gets a label. */
export interface Target {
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
    readonly cx: Emitter,
    readonly fn: Fn,
  ) {}

  all(statements: readonly Stmt[]): CStmt[] {
    return statements.flatMap((each) => {
      const at = this.cx.lineOf(syntaxOf(each));
      return this.one(each).map((written) => (at ? { at, ...written } : written));
    });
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
        return [{ kind: "return", value: value && cx.stored(value, this.fn.signature.result) }];
      }
      case "if": {
        const test = cx.scalar(statement.test);
        const [then, otherwise] = [this.all(statement.then), this.all(statement.otherwise)];
        return [{ kind: "if", test, then, otherwise }];
      }
      case "block": {
        const { label, body } = statement;
        const block = (): CStmt => ({ kind: "block", body: this.all(body) });
        return label ? this.inside({ label, kind: "block" }, block) : [block()];
      }
      case "loop":
        return writeLoop(this, statement);
      case "switch":
        return writeSwitch(this, statement);
      case "break":
      case "continue":
        return [this.jump(statement.kind, statement.label)];
    }
  }

  effect(value: Expr): CExpr {
    return value.kind === "assign" ? assignment(this.cx, value, false) : this.cx.fetch(value);
  }

  inside(target: Target, write: () => CStmt): CStmt[] {
    this.targets.push(target);
    const statement = write();
    this.targets.pop();
    return target.break ? [statement, { kind: "label", name: target.break }] : [statement];
  }

  private jump(kind: "break" | "continue", label: Label): CStmt {
    const target = this.targets.findLast((each) => each.label === label)!;
    const nearest = this.targets.findLast(
      (each) => each.kind === "loop" || (each.kind === "switch" && kind === "break"),
    );
    if (target === nearest && (kind === "break" || !target.hasTail)) return { kind };
    const wanted = `${label.name}_${kind === "break" ? "done" : "next"}`;
    return { kind: "goto", name: (target[kind] ??= newName("variable", wanted, true)) };
  }
}
