import { download } from "../files/transfer.ts";
import type { BuiltGame, Hunk } from "../page-data.ts";
import { byId, counted, element, setShown, setText } from "../view/dom.ts";
import { onClick } from "../view/toast.ts";
import type { Panel } from "./tabs.ts";

const TOKENS = {
  comment: /\/\/.*|^\s*\/?\*(?:[*/ ].*|$)/,
  string: /"(?:\\.|[^"\\])*"/,
  literal: /\b(?:\d\w*|true|false|nullptr)\b/,
  keyword:
    /^#\w+|\b(?:static|const(?:expr)?|inline|namespace|struct|enum|using|if|else|for|while|do|switch|case|default|break|continue|return)\b/,
  type: /\b(?:void|bool|char|auto|u?int\d+_t)\b/,
};
const ANY_TOKEN = new RegExp(
  Object.values(TOKENS)
    .map(({ source }) => `(${source})`)
    .join("|"),
  "g",
);
const CHANGE_CLASSES: Record<string, string> = { "+": "added", "-": "removed" };

/** The generated C++, under what the last edit did to it. */
export class SketchPanel implements Panel {
  private shown?: BuiltGame;

  constructor(
    gameName: string,
    private readonly game: () => BuiltGame | undefined,
  ) {
    setText(byId("sketch-name"), `${gameName}.ino`);
    onClick("save-sketch", () => download(`${gameName}.ino`, this.shown!.sketch, "text/x-arduino"));
  }

  update(): void {
    const game = this.game();
    if (!game || game === this.shown) return;
    this.shown = game;
    const lines = game.sketch.trimEnd().split("\n");
    setText(byId("sketch-size"), counted(lines.length, "line"));
    setShown(byId("save-sketch"), true);
    setShown(byId("last-edit"), game.hunks.length > 0);
    byId("hunks").replaceChildren(...game.hunks.map(hunkView));
    const listing = document.createDocumentFragment();
    lines.forEach((line, index) => listing.append(lineView(String(index + 1), line)));
    byId("sketch").replaceChildren(listing);
  }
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
