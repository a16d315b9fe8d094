import { ts } from "ts-morph";

/** Saves checking a file again when an edit elsewhere stayed inside the bodies of functions. */
export class TypeErrors {
  private readonly outlines = new WeakMap<ts.SourceFile, string>();
  private lastOutlines: string[] = [];
  private clean = new WeakSet<ts.SourceFile>();

  /** The type errors in a game's files. A file whose text is unchanged must be the same object. */
  of(program: ts.Program, files: ts.SourceFile[]): ts.Diagnostic[] {
    const outlines = files.map((file) => this.outlineOf(file));
    const isSame =
      outlines.length === this.lastOutlines.length &&
      outlines.every((outline, at) => outline === this.lastOutlines[at]);
    if (!isSame) this.clean = new WeakSet();
    this.lastOutlines = outlines;
    return files.flatMap((file) => {
      const errors = this.clean.has(file) ? [] : program.getSemanticDiagnostics(file);
      if (errors.length === 0) this.clean.add(file);
      return errors;
    });
  }

  /** All that other files can depend on: the text, less the bodies whose result type is declared. */
  private outlineOf(file: ts.SourceFile): string {
    if (this.outlines.has(file)) return this.outlines.get(file)!;
    const members = file.statements.flatMap((each): readonly ts.Node[] =>
      ts.isClassDeclaration(each) ? each.members : [each],
    );
    let [outline, from] = [`${file.fileName}\n`, 0];
    for (const each of members) {
      const isFunction = ts.isFunctionDeclaration(each) || ts.isMethodDeclaration(each);
      if (!isFunction || !each.type || !each.body) continue;
      outline += `${file.text.slice(from, each.body.pos)}{}`;
      from = each.body.end;
    }
    this.outlines.set(file, (outline += file.text.slice(from)));
    return outline;
  }
}
