import { textOf, type CType } from "./tree.ts";

/** Declares `inner` with this type, inside out as C++ does. */
export function declarator(type: CType, inner = ""): string {
  const spaced = /^[[*]|^$/.test(inner) ? inner : ` ${inner}`;
  const qualifier = type.isConst ? "const " : "";
  switch (type.kind) {
    case "named":
      return qualifier + (typeof type.name === "string" ? type.name : type.name.text) + spaced;
    case "generic":
      return `${qualifier}${type.name}<${type.given.map((each) => declarator(each)).join(", ")}>${spaced}`;
    case "reference":
      return `${declarator(type.of)}&${spaced}`;
    case "pointer": {
      const star = type.isConst ? "* const" : "*";
      const bindsLooser = type.of.kind === "array" || type.of.kind === "function";
      if (!bindsLooser) return declarator(type.of, star + spaced);
      return declarator(type.of, `(${star}${type.isConst ? spaced : inner})`);
    }
    case "array": {
      const element = type.isConst ? { ...type.of, isConst: true } : type.of;
      const length = typeof type.length === "object" ? textOf(type.length) : (type.length ?? "");
      return declarator(element, `${inner}[${length}]`);
    }
    case "function": {
      const parameters = type.parameters.map((each) => declarator(each));
      return declarator(type.result, `${inner}(${parameters.join(", ")})`);
    }
  }
}
