import type { SourceLine } from "../../common/sketch.ts";
import type { Placing, Trivia } from "../ir/trivia.ts";

/** An identifier. Its `text` is chosen once the whole tree is built. */
export interface Name {
  kind: "variable" | "function" | "type" | "member";
  wanted: string;
  text: string;
  /** The compiler made it up, so it gives way to the source's names. */
  yields?: boolean;
  isMentioned?: boolean;
  isRead?: boolean;
}

export function newName(kind: Name["kind"], wanted: string, yields = false): Name {
  return { kind, wanted, text: wanted, yields };
}

export type CType = { isConst?: boolean } & (
  | { kind: "named"; name: Name | string }
  | { kind: "pointer" | "reference"; of: CType }
  | { kind: "generic"; name: string; given: CType[] }
  | { kind: "array"; of: CType; length?: number | Mention }
  | { kind: "function"; result: CType; parameters: CType[] }
);

export interface Mention {
  kind: "name";
  name: Name;
  /** The enum that it is in. */
  within?: Name;
  /** A member of the same name hides it, or a call could find the support code's function. */
  isQualified?: boolean;
}

export type CExpr =
  | Mention
  | { kind: "atom"; text: string }
  | { kind: "prefix" | "postfix"; operator: string; operand: CExpr }
  | { kind: "binary"; operator: string; left: CExpr; right: CExpr }
  | { kind: "conditional"; test: CExpr; yes: CExpr; no: CExpr }
  | { kind: "type"; type: CType }
  | { kind: "call"; callee: CExpr; typeArguments?: CExpr[]; values: CExpr[] }
  | { kind: "index"; array: CExpr; index: CExpr }
  | { kind: "member"; object: CExpr; member: Name | string; within?: Name }
  | { kind: "braces"; type?: CType; values: CExpr[]; placings?: readonly Placing[] };

export interface CVariable {
  kind: "variable";
  specifiers: string[];
  type: CType;
  name: Name;
  value?: CExpr;
}

export interface CFunction {
  kind: "function";
  attributes: string[];
  specifiers: string[];
  result: CType;
  /** The struct that a method is defined outside of. */
  owner?: Name;
  name: Name;
  parameters: { type: CType; name?: Name }[];
  isConst?: boolean;
  isOverride?: boolean;
  /** Absent in a prototype. */
  body?: CStmt[];
}

export interface CCase {
  /** Absent for `default`. */
  test?: CExpr;
  body: CStmt[];
}

/** `at` is the TypeScript that it comes from. Without one, it counts as the statement around it. */
export type CStmt = { at?: SourceLine } & (
  | Trivia
  | CVariable
  | CFunction
  | { kind: "verbatim"; text: string; defines?: string }
  | { kind: "struct"; name: Name; base?: Name; members?: CStmt[] }
  /** It takes every field, the base's first, and it comes with a default one. */
  | { kind: "constructor"; struct: Name; base?: Name; inherited: CVariable[]; own: CVariable[] }
  | { kind: "enum"; name: Name; storage: string; members: CStmt[] }
  | { kind: "enumerator"; name: Name; value: CExpr }
  | { kind: "evaluate"; value: CExpr }
  | { kind: "return"; value?: CExpr }
  | { kind: "break" | "continue" }
  | { kind: "goto" | "label"; name: Name }
  | { kind: "block"; body: CStmt[] }
  | { kind: "if"; test: CExpr; then: CStmt[]; otherwise: CStmt[] }
  | { kind: "for"; init?: CVariable | CExpr[]; test?: CExpr; update: CExpr[]; body: CStmt[] }
  | { kind: "forEach"; item: CVariable; array: CExpr; body: CStmt[] }
  | { kind: "do"; test: CExpr; body: CStmt[] }
  | { kind: "switch"; value: CExpr; cases: CCase[] }
);

export function textOf({ name, within, isQualified }: Mention): string {
  const text = within ? `${within.text}::${name.text}` : name.text;
  return isQualified ? `game::${text}` : text;
}

export const BLANK: Trivia = { kind: "blank" };

export function comment(text: string): Trivia {
  return { kind: "comment", lines: [` ${text}`], trailing: false };
}

export function atom(text: string): CExpr {
  return { kind: "atom", text };
}

export function binary(left: CExpr, operator: string, right: CExpr): CExpr {
  return { kind: "binary", operator, left, right };
}

export function prefix(operator: string, operand: CExpr): CExpr {
  const isInverse = operand.kind === "prefix" && ["&*", "*&"].includes(operator + operand.operator);
  return isInverse ? operand.operand : { kind: "prefix", operator, operand };
}

export function choice(test: CExpr, yes: CExpr, no: CExpr): CExpr {
  return { kind: "conditional", test, yes, no };
}

export function invoke(callee: CExpr, ...values: CExpr[]): CExpr {
  return { kind: "call", callee, values };
}

export function typeName(type: CType): CExpr {
  return { kind: "type", type };
}

export function member(object: CExpr, name: Name | string): CExpr {
  return { kind: "member", object, member: name };
}

/** Whether two expressions read alike. */
export function isSameCode(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object" || "wanted" in a) return false;
  const [mine, theirs] = [Object.values(a), Object.values(b)];
  return mine.length === theirs.length && mine.every((part, at) => isSameCode(part, theirs[at]));
}

/** A jump may not pass a declaration, so these get a block of their own. */
export function scoped(body: CStmt[]): CStmt[] {
  return body.some(({ kind }) => kind === "variable") ? [{ kind: "block", body }] : body;
}
