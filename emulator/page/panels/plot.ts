import type { Probe } from "../inside/probe.ts";
import type { Path } from "../inside/protocol.ts";
import { pathText } from "../inside/rows.ts";
import type { Player } from "../run/player.ts";
import { byId, formatNumber, setShown, setText } from "../view/dom.ts";
import { onClick } from "../view/toast.ts";

const MARGIN = 3;

/** One number over the whole run. */
export class Plot {
  private readonly canvas = byId<HTMLCanvasElement>("plot-line");
  private path?: Path;
  private drawn: unknown[] = [];
  private lastChange?: number;

  constructor(
    private readonly player: Player,
    private readonly probe: Probe,
  ) {
    onClick("close-plot", () => this.show(undefined));
    onClick("last-change", () => player.seek(this.lastChange!));
    this.canvas.onclick = ({ offsetX }) =>
      player.seek(Math.round((offsetX / this.canvas.clientWidth) * player.timeline.end));
  }

  show(path: Path | undefined): void {
    this.path = path;
    setShown(byId("plot"), path !== undefined);
    if (path) setText(byId("plot-name"), pathText(path));
  }

  update(): void {
    if (!this.path) return;
    void this.probe.follow({ path: this.path });
    const { numbers } = this.probe;
    const { position, end } = this.player.timeline;
    const state = [numbers, numbers.length, position, end, this.canvas.clientWidth];
    if (state.every((each, index) => each === this.drawn[index])) return;
    this.drawn = state;
    this.draw(numbers.slice(0, end + 1), position, end);
    // In play the numbers are always a frame or two behind.
    this.offerLastChange(
      numbers,
      this.player.isPaused ? position : Math.min(position, numbers.length),
    );
  }

  /** It is the last before the playhead, so that each click goes one change further back. */
  private offerLastChange(numbers: number[], position: number): void {
    const isKnown = numbers.length >= position;
    let frame = isKnown ? position - 1 : 0;
    while (frame > 0 && Object.is(numbers[frame], numbers[frame - 1])) frame--;
    this.lastChange = frame > 0 ? frame : undefined;
    const button = byId<HTMLButtonElement>("last-change");
    button.disabled = this.lastChange === undefined;
    const none = isKnown ? "No earlier change" : "Replaying…";
    const isChangedNow =
      position < numbers.length && !Object.is(numbers[position], numbers[position - 1]);
    const verb = isChangedNow && this.player.isPaused ? "Changed before that" : "Last changed";
    setText(button, button.disabled ? none : `${verb} in frame ${formatNumber(frame)}`);
  }

  /** Each column of pixels spans the least and the greatest of its frames, so no spike is lost. */
  private draw(numbers: number[], position: number, end: number): void {
    const { canvas } = this;
    const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
    const finite = numbers.filter(Number.isFinite);
    const least = finite.reduce((a, b) => Math.min(a, b), Infinity);
    const most = finite.reduce((a, b) => Math.max(a, b), -Infinity);
    const short = (value: number): number =>
      Number.isInteger(value) ? value : +value.toPrecision(6);
    setText(byId("plot-range"), finite.length > 0 ? `${short(least)} to ${short(most)}` : "");

    const margin = MARGIN * devicePixelRatio;
    const columnOf = (frame: number): number => Math.round((frame / (end || 1)) * (width - 2));
    const rowOf = (value: number): number =>
      margin + (height - 2 * margin) * (most > least ? (most - value) / (most - least) : 0.5);
    const [tops, bottoms] = [Infinity, -Infinity].map((none) => new Float64Array(width).fill(none));
    const cover = (column: number, row: number): void => {
      tops[column] = Math.min(tops[column], row);
      bottoms[column] = Math.max(bottoms[column], row);
    };
    numbers.forEach((value, frame) => {
      if (!Number.isFinite(value)) return;
      const last = columnOf(Math.min(end, frame + 1));
      for (let column = columnOf(frame); column <= last; column++) cover(column, rowOf(value));
    });

    const context = canvas.getContext("2d")!;
    context.fillStyle = "#ffb454";
    context.fillRect(columnOf(position), 0, devicePixelRatio, height);
    context.fillStyle = "#6fb7ff";
    const line = 1.5 * devicePixelRatio;
    tops.forEach((top, x) => context.fillRect(x, top - line / 2, 1, bottoms[x] - top + line));
  }
}
