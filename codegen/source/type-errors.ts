import { ts } from "ts-morph";
import { isSealedBody } from "./imports.ts";
import type { GameProgram } from "./workspace.ts";

/**
 * Saves checking a file again. Its errors depend only on its own text and on the outlines of the
 * files that it imports, directly or not.
 */
export class TypeErrors {
  private readonly outlines = new WeakMap<ts.SourceFile, string>();
  /** For each file that had no errors, the outlines that it was checked against. */
  private readonly clean = new WeakMap<ts.SourceFile, string[]>();

  /** The type errors in these files. A file whose text is unchanged must be the same object. */
  of({ program, imports }: GameProgram, files: ts.SourceFile[]): ts.Diagnostic[] {
    const global = files.filter(({ statements }) => statements.some(ts.isModuleDeclaration));
    return files.flatMap((file) => {
      const reached = new Set([file, ...global]);
      for (const each of reached) for (const target of imports(each)) reached.add(target);
      const outlines = [...reached].map((each) => this.outlineOf(each));
      const before = this.clean.get(file);
      const isSame =
        before?.length === outlines.length && before.every((each, at) => each === outlines[at]);
      const errors = isSame ? [] : program.getSemanticDiagnostics(file);
      if (errors.length === 0) this.clean.set(file, outlines);
      return errors;
    });
  }

  /** All that other files can depend on: the text, less the bodies that no type is inferred from. */
  private outlineOf(file: ts.SourceFile): string {
    if (this.outlines.has(file)) return this.outlines.get(file)!;
    let [outline, from] = [`${file.fileName}\n`, 0];
    ts.forEachChild(file, function visit(node): void {
      if (!isSealedBody(node)) return ts.forEachChild(node, visit);
      outline += `${file.text.slice(from, node.pos)}{}`;
      from = node.end;
    });
    this.outlines.set(file, (outline += file.text.slice(from)));
    return outline;
  }
}
