import { ts } from "ts-morph";
import { PRIVATE_FIELDS } from "../../common/game.ts";

// What a script needs in order to show its state from outside. It rests on syntax alone.

export interface ScriptModule {
  /** From the entry's folder. */
  path: string;
  file: ts.SourceFile;
}

/** A declaration's name in the script, if it has one there. */
export type NameInScript = (declaration: ts.Declaration) => string | undefined;

/** An expression for the array of every module's `GameVariable`s. */
export function variableList(modules: readonly ScriptModule[], nameInScript: NameInScript): string {
  const variables = modules.flatMap(({ path, file }) =>
    file.statements.flatMap(stateDeclaredBy).flatMap((declaration) => {
      const inScript = nameInScript(declaration);
      if (!inScript) return [];
      const name = ts.getNameOfDeclaration(declaration)?.getText(file) ?? "default";
      const isVariable = ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration);
      const isConstant =
        !isVariable || !!(ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const);
      const facts = JSON.stringify({ module: path, name, isConstant }).slice(1, -1);
      return `{ ${facts}, read: () => ${inScript} }`;
    }),
  );
  return `[${variables.join(", ")}]`;
}

/** An expression for the object `exports`, with a member that is not listed among its keys. */
export function withMember(exports: string, key: symbol, value: string): string {
  return `Object.defineProperty(${exports}, ${symbolText(key)}, { value: ${value} })`;
}

/** Variables, and classes with static fields. */
function stateDeclaredBy(node: ts.Node): ts.Declaration[] {
  if (ts.isVariableStatement(node)) {
    const isAmbient = node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.DeclareKeyword);
    return isAmbient ? [] : node.declarationList.declarations.flatMap(stateDeclaredBy);
  }
  if (ts.isVariableDeclaration(node) || ts.isBindingElement(node))
    return ts.isIdentifier(node.name) ? [node] : [...node.name.elements].flatMap(stateDeclaredBy);
  if (ts.isClassDeclaration(node)) return fieldsOf(node, true).length > 0 ? [node] : [];
  return ts.isExportAssignment(node) && !ts.isIdentifier(node.expression) ? [node] : [];
}

/**
 * Only a class's own code can read its `#fields`. This is one line to put before its closing brace,
 * with the `PRIVATE_FIELDS` methods, or nothing if it has no such field.
 */
export function privateFieldReaders(node: ts.ClassLikeDeclaration): string {
  const key = `[${symbolText(PRIVATE_FIELDS)}]`;
  const reader = (isStatic: boolean): string => {
    const names = fieldsOf(node, isStatic).flatMap(({ name }) =>
      ts.isPrivateIdentifier(name) ? name.text : [],
    );
    if (names.length === 0) return "";
    const fields = names.map((name) => `"${name}": this.${name}`).join(", ");
    // A subclass inherits a static method, but not the static fields that it reads.
    return isStatic
      ? `; static ${key}() { return ${names[0]} in this ? { ${fields} } : {}; }`
      : `; ${key}() { return { ...super${key}?.(), ${fields} }; }`;
  };
  return reader(false) + reader(true);
}

function fieldsOf(node: ts.ClassLikeDeclaration, isStatic: boolean): ts.PropertyDeclaration[] {
  return node.members
    .filter(ts.isPropertyDeclaration)
    .filter(
      (field) => !!(ts.getCombinedModifierFlags(field) & ts.ModifierFlags.Static) === isStatic,
    );
}

function symbolText(symbol: symbol): string {
  return `Symbol.for(${JSON.stringify(symbol.description)})`;
}
