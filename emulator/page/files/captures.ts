import { pictureOf } from "../../console/display-mode.ts";
import { encodePng, GifWriter } from "../../pictures/index.ts";
import { formatRecording, RECORDING_EXTENSION } from "../../recording/index.ts";
import type { Frame } from "../run/protocol.ts";
import type { Timeline } from "../run/timeline.ts";
import { byId, counted, setAttribute, setText } from "../view/dom.ts";
import { onClick, showNote } from "../view/toast.ts";
import { download } from "./transfer.ts";

const PNG_SCALE = 8;
const GIF_SCALE = 4;
const MAX_GIF_MILLIS = 120_000;
const REPLAY_HINT = "To replay it, drop it here or give it to gbts with --replay.";

/** What leaves the page as a file: screenshots, GIFs and recordings. */
export class Captures {
  private gif?: { writer: GifWriter; millis: number };

  constructor(
    private readonly gameName: string,
    private readonly timeline: Timeline,
    private readonly shownFrame: () => Frame | undefined,
  ) {
    onClick("png", () => this.savePng());
    onClick("gif", () => (this.gif ? this.saveGif() : this.startGif()));
    onClick("record", () => this.saveRecording());
  }

  played({ screen, mode, millis }: Frame): void {
    if (!this.gif) return;
    this.gif.writer.add(pictureOf(screen, mode), millis);
    this.gif.millis += millis;
    this.showGifState();
    if (this.gif.millis >= MAX_GIF_MILLIS) this.saveGif();
  }

  private savePng(): void {
    const { screen, mode } = this.requireFrame();
    this.save(".png", encodePng(pictureOf(screen, mode), PNG_SCALE), "image/png");
  }

  private startGif(): void {
    const frame = this.requireFrame();
    this.gif = { writer: new GifWriter(GIF_SCALE), millis: 0 };
    this.played(frame);
  }

  private saveGif(): void {
    this.save(".gif", this.gif!.writer.finish(), "image/gif");
    this.gif = undefined;
    this.showGifState();
  }

  private showGifState(): void {
    setAttribute(byId("gif"), "aria-pressed", this.gif !== undefined);
    setText(byId("gif-label"), this.gif ? `Stop ${Math.floor(this.gif.millis / 1000)} s` : "GIF");
  }

  private saveRecording(): void {
    const { track, position } = this.timeline;
    const text = formatRecording(track.recordingUpTo(position), this.gameName);
    const name = this.save(RECORDING_EXTENSION, text, "application/octet-stream");
    showNote(`Saved ${counted(position, "frame")} as ${name}. ${REPLAY_HINT}`);
  }

  private save(extension: string, content: string | Uint8Array, type: string): string {
    const name = `${this.gameName}-${this.timeline.position}${extension}`;
    download(name, content, type);
    showNote(`Saved ${name}.`);
    return name;
  }

  private requireFrame(): Frame {
    const frame = this.shownFrame();
    if (!frame) throw new Error("The game has not drawn anything yet.");
    return frame;
  }
}
