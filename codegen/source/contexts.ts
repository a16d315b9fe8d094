import { ts } from "ts-morph";
import { isSealedBody } from "./imports.ts";
import type { GameProgram } from "./workspace.ts";

/**
 * Tells when the work done on a file can be kept. Its type errors and its lowering depend only on
 * its own text and on the outlines of the files that it imports, directly or not.
 */
export class Contexts {
  private readonly outlines = new WeakMap<ts.SourceFile, string>();
  private readonly last = new WeakMap<ts.SourceFile, readonly string[]>();

  /**
   * For each file, a token that is the same object for as long as those outlines stay the same.
   * A file whose text is unchanged must be the same object too.
   */
  of({ imports }: GameProgram, files: ts.SourceFile[]): Map<ts.SourceFile, object> {
    const global = files.filter(({ statements }) => statements.some(ts.isModuleDeclaration));
    return new Map(
      files.map((file) => {
        const reached = new Set([file, ...global]);
        for (const each of reached) for (const target of imports(each)) reached.add(target);
        const outlines = [...reached].map((each) => this.outlineOf(each));
        const before = this.last.get(file);
        const isSame =
          before?.length === outlines.length && before.every((each, at) => each === outlines[at]);
        if (!isSame) this.last.set(file, outlines);
        return [file, this.last.get(file)!];
      }),
    );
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

/** Keeps an answer about a node from build to build, for as long as its file's context lasts. */
export class NodeCache<Answer> {
  private readonly byContext = new WeakMap<object, Map<ts.Node, Answer>>();

  /** `ask` may look at anything that the node's file can see. */
  get(context: object, node: ts.Node, ask: () => Answer): Answer {
    let answers = this.byContext.get(context);
    if (!answers) this.byContext.set(context, (answers = new Map()));
    if (!answers.has(node)) answers.set(node, ask());
    return answers.get(node)!;
  }
}
