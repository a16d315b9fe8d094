import type { ts } from "ts-morph";
import { constantValue } from "../ir/constants.ts";
import type { Fn, Program, Variable } from "../ir/nodes.ts";
import { walk } from "../ir/statements.ts";
import { lineageOf, type Slot, type Struct } from "../ir/types.ts";

/** A variable, a field or an array of the source that holds fractions. */
export interface Fractional {
  readonly name: string;
  /** Where a fraction that can reach it is made. */
  readonly cause?: ts.Node;
}

/** `causes` has the slots that are doubles. A constant takes no memory and no time, and is left out. */
export function listFractions(
  { bodies }: Program,
  causes: ReadonlyMap<Slot, ts.Node | undefined>,
): Fractional[] {
  const found = new Map<string, Fractional>();
  const structs = new Set<Struct>();
  const note = (stem: string, slot: Slot, where = "", declaration?: ts.Node): void => {
    const [{ type }, name] = [slot, stem + where];
    if ("element" in type) return note(`${stem}[]`, type.element, where, declaration);
    if (type.kind === "map" && type.value) return note(`${stem}[]`, type.value, where, declaration);
    if (type.kind === "optional" ? type.value.type.kind === "double" : type.kind === "double")
      found.set(name, { name, cause: causes.get(slot) ?? declaration });
  };
  const noteVariable = ({ name, slot, owner, synthetic, value, node }: Variable): void => {
    if (synthetic || (value && constantValue(value) !== undefined)) return;
    note(name, slot, owner && owner.role !== "module" ? ` in ${nameOf(owner)}` : "", node);
  };
  for (const [fn, body] of bodies) {
    fn.parameters.forEach(noteVariable);
    walk(body, {
      statement: (each) => void (each.kind === "declare" && noteVariable(each.variable)),
      expression({ kind, type }) {
        if (kind === "allocate" && type.kind === "object")
          lineageOf(type.struct).forEach((each) => structs.add(each));
      },
    });
  }
  for (const { name, fields } of structs)
    for (const field of fields) note(`${name}.${field.name}`, field.slot);
  return [...found.values()];
}

function nameOf({ name, struct, role }: Fn): string {
  if (role === "constructor") return `new ${struct!.name}`;
  return struct?.isClass ? `${struct.name}.${name}` : name;
}
