import { pictureOf } from "../../console/display-mode.ts";
import { MAX_WORDS } from "../../recording/format.ts";
import type { DesktopHook, OpenedFile, Point, Stroke } from "../desktop-hook.ts";
import { isTypingIn } from "../input/focus.ts";
import { listenToStrokes } from "../input/strokes.ts";
import type { Player } from "../run/player.ts";
import type { Frame } from "../run/protocol.ts";
import { byId, setAttribute, setShown, setText } from "../view/dom.ts";
import { attempt, onClick, showNote } from "../view/toast.ts";
import { chooseFile, copyToClipboard, download, type FileHandler } from "./transfer.ts";

/** Connects the game's own desktop hook to the page's files, clipboard and pointer. */
export class HookHost {
  private hook: DesktopHook = {};
  /** A finger has no second button, so a switch stands in for it. */
  private isErasing = false;

  constructor(
    private readonly gameName: string,
    private readonly player: Player,
    shownFrame: () => Frame | undefined,
    openAnyFile: FileHandler,
  ) {
    const colorAt = ({ x, y }: Point): number => {
      const frame = shownFrame();
      return frame ? pictureOf(frame.screen, frame.mode)[y * frame.mode.width + x] : 0;
    };
    listenToStrokes(byId("screen"), colorAt, (stroke) => void attempt(() => this.draw(stroke)));
    onClick("open", () => chooseFile(openAnyFile));
    onClick("eraser", () =>
      setAttribute(byId("eraser"), "aria-pressed", (this.isErasing = !this.isErasing)),
    );
    onClick("copy", () => this.copy());
    addEventListener("copy", (event) => {
      if (!this.hook.copy || isTypingIn(document.activeElement) || String(getSelection())) return;
      event.preventDefault();
      void attempt(() => this.copy());
    });
  }

  get opensFiles(): boolean {
    return this.hook.open !== undefined;
  }

  /** Takes the hook's CommonJS code, or nothing for a game without one. */
  load(code?: string): void {
    this.hook = {};
    try {
      if (code) this.hook = evaluate(code);
    } finally {
      this.showControls();
    }
  }

  open(file: OpenedFile): void {
    const opened = this.hook.open!.read(file);
    if ("error" in opened) throw new Error(opened.error);
    this.player.send(checkedWords(opened.words));
    showNote(opened.note ?? `Opened ${file.name || "the pasted text"}.`);
  }

  private draw(stroke: Stroke): void {
    const secondary = stroke.secondary !== this.isErasing;
    const words = this.hook.draw?.words({ ...stroke, secondary });
    if (words) this.player.send(checkedWords(words));
  }

  private async copy(): Promise<void> {
    const copy = this.hook.copy!;
    showNote("Copying…");
    const text = this.player.request(checkedWords(copy.request)).then((log) => copy.text(log));
    const [isCopied, content] = await Promise.all([copyToClipboard(text), text]);
    if (isCopied) return showNote("Copied to the clipboard.");
    download(`${this.gameName}.txt`, content, "text/plain");
    showNote(`The browser refused the clipboard, so the text is in ${this.gameName}.txt.`);
  }

  private showControls(): void {
    const { open, copy, draw } = this.hook;
    for (const [id, label] of [
      ["open", open?.label ?? "Open"],
      ["copy", copy?.label ?? "Copy"],
    ]) {
      setText(byId(`${id}-label`), label);
      setAttribute(byId(id), "aria-label", label);
    }
    byId("open").classList.toggle("hooked", open !== undefined);
    setShown(byId("paste"), open !== undefined);
    setShown(byId("copy"), copy !== undefined);
    setShown(byId("eraser"), draw !== undefined);
    setText(byId("draw-hint"), draw?.hint ?? "");
    byId("screen").classList.toggle("drawable", draw !== undefined);
  }
}

function evaluate(code: string): DesktopHook {
  const module: { exports: { default?: DesktopHook } } = { exports: {} };
  try {
    new Function("module", "exports", code)(module, module.exports);
  } catch (error) {
    throw new Error(`The desktop hook failed to load: ${String(error)}`, { cause: error });
  }
  if (module.exports.default) return module.exports.default;
  throw new Error("The desktop hook has no default export. Add: export default hook;");
}

/** A word with its top bit set may come signed or unsigned. */
function checkedWords(words: readonly number[]): number[] {
  if (words.length > MAX_WORDS) throw new Error(`The desktop hook gave over ${MAX_WORDS} words.`);
  return Array.from(words, (word) => {
    if (word === (word | 0) || word === word >>> 0) return word | 0;
    throw new Error(`The desktop hook gave ${word}, which is not a 32-bit integer.`);
  });
}
