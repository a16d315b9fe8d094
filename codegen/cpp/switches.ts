import { constantNumber } from "../ir/constants.ts";
import { INT32, STORAGES, fits, includes, narrowestStorage } from "../ir/integers.ts";
import type { Clause, Expr, Stmt } from "../ir/nodes.ts";
import { isTrivia } from "../ir/statements.ts";
import { atom, comment, scoped, type CExpr, type CStmt } from "../print/tree.ts";
import { canComplete } from "./completion.ts";
import type { Emitter } from "./emitter.ts";
import { asMembers, converted, integerType } from "./integer.ts";
import { signed } from "./operands.ts";
import type { BodyWriter } from "./statements.ts";

export function writeSwitch(writer: BodyWriter, statement: Stmt & { kind: "switch" }): CStmt[] {
  const { label, value, clauses } = statement;
  const [subject, ...tests] = headOf(writer.cx, value, clauses);
  return writer.inside({ label, kind: "switch" }, () => ({
    kind: "switch",
    value: subject!,
    cases: clauses.map(({ body }, at) => {
      const written = scoped(writer.all(body));
      return {
        test: tests[at],
        body: [...written, ...endingOf(body, written, at === clauses.length - 1)],
      };
    }),
  }));
}

/** The subject, then each clause's label. */
function headOf(cx: Emitter, value: Expr, clauses: readonly Clause[]): (CExpr | undefined)[] {
  const range = cx.ranges.of(value);
  const subject = fits(range, INT32) ? signed(cx, value) : converted(cx.exact(value), "i64");
  const labels = clauses.map(({ test }) => test && signed(cx, test));
  if (subject.member && labels.every((each) => !each || asMembers(subject, each)))
    return [subject, ...labels].map((each) => each?.member!.code);
  // GCC 7 warns about a case that the subject's type cannot match, and has no flag against that.
  const limits = subject.limits ?? STORAGES[narrowestStorage(range) ?? "i32"];
  const isOutside = clauses.some(({ test }) => test && !includes(limits, constantNumber(test)!));
  const code = isOutside
    ? cx.helper("valueOf", [subject.code], atom(integerType(subject.type)))
    : subject.code;
  return [code, ...labels.map((each) => each?.code)];
}

function endingOf(body: readonly Stmt[], written: CStmt[], isLast: boolean): CStmt[] {
  if (body.every(isTrivia)) return isLast ? [{ kind: "break" }] : [];
  if (isLast || !canComplete(body)) return [];
  // After a label, GCC overlooks the comment.
  const attribute: CStmt = { kind: "verbatim", text: "__attribute__((fallthrough));" };
  return [endsInLabel(written) ? attribute : comment("falls through")];
}

function endsInLabel(body: CStmt[]): boolean {
  const last = body.findLast((each) => !isTrivia(each));
  if (last?.kind === "if") return endsInLabel(last.then) || endsInLabel(last.otherwise);
  return last?.kind === "block" ? endsInLabel(last.body) : last?.kind === "label";
}
