import { supportFor, supportHeader } from "../codegen/cpp/support.ts";

/** Hand-written C++ inside `namespace game`, after the support code that it mentions. */
export function withSupport(code: string): string {
  const names = [...code.matchAll(/gbts::(\w+)/g)].map(([, name]) => name);
  const header = supportHeader(supportFor(names)).replace("#pragma once", "");
  return `${header}\nnamespace game {\n${code}\n}`;
}
