import { constantNumber } from "../ir/constants.ts";
import { fits, includes, INT32 } from "../ir/integers.ts";
import type { Clause, Expr, Stmt } from "../ir/nodes.ts";
import { isTrivia } from "../ir/walk.ts";
import { comment, type CExpr, type CStmt } from "../print/tree.ts";
import { canComplete } from "./completion.ts";
import type { Emitter } from "./emitter.ts";
import { converted } from "./integer.ts";
import { exact, signed } from "./integers.ts";
import { opaque, visibleLimits } from "./settled-tests.ts";
import { scoped, type BodyWriter } from "./statements.ts";

export function writeSwitch(writer: BodyWriter, statement: Stmt & { kind: "switch" }): CStmt[] {
  const { label, value, clauses } = statement;
  return writer.inside({ label, kind: "switch" }, () => ({
    kind: "switch",
    value: subjectOf(writer.cx, value, clauses),
    cases: clauses.map(({ test, body }, at) => {
      const written = scoped(writer.all(body));
      const ending = endingOf(body, written, at === clauses.length - 1);
      return { test: test && signed(writer.cx, test).code, body: [...written, ...ending] };
    }),
  }));
}

function subjectOf(cx: Emitter, value: Expr, clauses: Clause[]): CExpr {
  const isSigned = fits(cx.ranges.of(value), INT32);
  const subject = isSigned ? signed(cx, value) : converted(exact(cx, value), "i64");
  const limits = visibleLimits(cx, subject, value);
  const isOutside = ({ test }: Clause): boolean =>
    !!test && !includes(limits, constantNumber(test)!);
  // C++ compilers warn about a switch on a boolean, and about a case that cannot match.
  return limits.max === 1 || clauses.some(isOutside) ? opaque(cx, subject) : subject.code;
}

function endingOf(body: Stmt[], written: CStmt[], isLast: boolean): CStmt[] {
  if (body.every(isTrivia)) return isLast ? [{ kind: "break" }] : [];
  if (isLast || !canComplete(body)) return [];
  // After a label, GCC overlooks the comment.
  const attribute: CStmt = { kind: "verbatim", text: "__attribute__((fallthrough));" };
  return [endsInLabel(written) ? attribute : comment("falls through")];
}

function endsInLabel(body: CStmt[]): boolean {
  const last = body.findLast(({ kind }) => kind !== "comment" && kind !== "blank");
  if (last?.kind === "if") return endsInLabel(last.then) || endsInLabel(last.otherwise);
  return last?.kind === "block" ? endsInLabel(last.body) : last?.kind === "label";
}
