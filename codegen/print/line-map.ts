// Prettier decides where lines break, so a statement's lines are known only after printing. Each
// statement of interest is printed between two control characters, which have no width and which
// strings and comments escape. They are then read in order and removed.
import type { Doc } from "prettier";
import type { GeneratedSketch, SourceLine } from "../../common/sketch.ts";

const [OPEN, CLOSE] = ["\x01", "\x02"];

export type PrintedSketch = Omit<GeneratedSketch, "header">;

interface Span {
  at?: SourceLine;
  /** The name that it defines at the top level. */
  defines?: string;
}

export class LineMapper {
  private readonly spans: Span[] = [];

  /** Must be called in the order of the output. */
  mark(span: Span, print: () => Doc): Doc {
    if (!span.at && span.defines === undefined) return print();
    this.spans.push(span);
    return [OPEN, print(), CLOSE];
  }

  /** A line belongs to the first statement that starts on it, or else to the one around it. */
  resolve(marked: string): PrintedSketch {
    const definitions: PrintedSketch["definitions"] = [];
    const open: (Span & { first: number })[] = [];
    let next = 0;
    const lines = marked.split("\n").map((text, index) => {
      const around = open.at(-1)?.at;
      let started: SourceLine | undefined;
      for (const character of text) {
        if (character === OPEN) {
          const { at = open.at(-1)?.at, defines } = this.spans[next++];
          open.push({ at, defines, first: index + 1 });
          started ??= at;
        } else if (character === CLOSE) {
          const { defines: name, first, at } = open.pop()!;
          if (name !== undefined) definitions.push({ name, first, last: index + 1, at });
        }
      }
      return started ?? around;
    });
    return { ino: marked.replaceAll(OPEN, "").replaceAll(CLOSE, ""), lines, definitions };
  }
}
