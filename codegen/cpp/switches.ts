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
    cases: clauses.map(({ test, body }, at) => ({
      test: test && signed(writer.cx, test).code,
      body: [...scoped(writer.all(body)), ...endingOf(body, at === clauses.length - 1)],
    })),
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

function endingOf(body: Stmt[], isLast: boolean): CStmt[] {
  if (body.every(isTrivia)) return isLast ? [{ kind: "break" }] : [];
  return !isLast && canComplete(body) ? [comment("falls through")] : [];
}
