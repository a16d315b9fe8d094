import { standalone, SUPPORT_HEADER } from "../../../common/sketch.ts";
import { download } from "../files/transfer.ts";
import type { Hunk, Sketch } from "../page-data.ts";
import { byId, counted, element, setShown, setText } from "../view/dom.ts";
import { onClick } from "../view/toast.ts";
import type { Panel } from "./tabs.ts";

const TOKENS = {
  comment: /\/\/.*|^\s*\/?\*(?:[*/ ].*|$)/,
  string: /"(?:\\.|[^"\\])*"/,
  literal: /\b(?:\d\w*|true|false|nullptr)\b/,
  keyword:
    /^#\w+|\b(?:static|template|typename|const(?:expr)?|inline|namespace|struct|enum|using|if|else|for|while|do|switch|case|default|break|continue|return)\b/,
  type: /\b(?:void|bool|char|auto|u?int\d+_t)\b/,
};
const ANY_TOKEN = new RegExp(
  Object.values(TOKENS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "g",
);
const CHANGE_CLASSES: Record<string, string> = { "+": "added", "-": "removed" };
const BANNER = /^\/\/ === (.+?) =*$/;

interface Part {
  title: string;
  start: number;
}

/** The generated C++, under what the last edit did to it. */
export class SketchPanel implements Panel {
  private readonly listing = byId("sketch");
  private readonly parts = byId<HTMLSelectElement>("sketch-parts");
  private shown?: Sketch;

  constructor(
    gameName: string,
    private readonly sketch: () => Sketch | undefined,
  ) {
    setText(byId("sketch-name"), `${gameName}.ino`);
    onClick("save-sketch", () => {
      const { text: ino, header } = this.shown!;
      download(`${gameName}.ino`, standalone({ ino, header }), "text/x-arduino");
    });
    this.parts.onchange = () => {
      this.scrollToLine(Number(this.parts.value));
      this.parts.selectedIndex = 0;
    };
  }

  update(): void {
    const sketch = this.sketch();
    if (!sketch || sketch === this.shown) return;
    this.shown = sketch;
    const lines = sketch.text.trimEnd().split("\n");
    setText(byId("sketch-size"), counted(lines.length, "line"));
    setShown(byId("save-sketch"), true);
    const listing = document.createDocumentFragment();
    lines.forEach((line, index) => listing.append(lineView(String(index + 1), line)));
    const banner = `// === ${SUPPORT_HEADER} `.padEnd(99, "=");
    listing.append(lineView("", ""), lineView("", banner));
    const support = sketch.header.trimEnd().split("\n");
    support.forEach((line, index) => listing.append(lineView(String(index + 1), line)));
    this.listing.replaceChildren(listing);

    const parts = partsOf([...lines, "", banner]);
    const options = parts.map(({ title, start }) => new Option(title, String(start)));
    this.parts.replaceChildren(new Option("Go to…", "1"), ...options);
    setShown(this.parts, true);

    const { hunks } = sketch;
    setShown(byId("last-edit"), hunks.length > 0);
    byId("hunks").replaceChildren(...hunks.map(hunkView));
    if (hunks.length > 0) this.scrollToLine(hunks[0].start);
  }

  private scrollToLine(number: number): void {
    const line = this.listing.children[number - 1] as HTMLElement | undefined;
    if (line) this.listing.scrollTop = line.offsetTop;
  }
}

/** The stretches of the sketch that begin with a banner: each source file, then the header. */
function partsOf(lines: string[]): Part[] {
  return lines.flatMap((line, index) => {
    const title = BANNER.exec(line)?.[1];
    return title ? { title, start: index + 1 } : [];
  });
}

function hunkView({ start, lines }: Hunk): HTMLElement {
  const view = element("div", "code");
  let number = start;
  for (const line of lines) {
    const gutter = line[0] === "-" ? "−" : `${line[0].trim()}${number++}`;
    view.append(lineView(gutter, line.slice(1), CHANGE_CLASSES[line[0]]));
  }
  return view;
}

function lineView(gutter: string, text: string, change = ""): HTMLElement {
  const line = element("div", change);
  line.dataset.gutter = gutter;
  let done = 0;
  for (const match of text.matchAll(ANY_TOKEN)) {
    const kind = Object.keys(TOKENS)[match.slice(1).findIndex((group) => group !== undefined)];
    line.append(text.slice(done, match.index), element("span", kind, match[0]));
    done = match.index + match[0].length;
  }
  line.append(`${text.slice(done)}\n`);
  return line;
}
