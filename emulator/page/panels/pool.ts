import { inColumns, type PoolFrame, type PoolSummary } from "../../pool/history.ts";
import type { Probe } from "../inside/probe.ts";
import type { Player } from "../run/player.ts";
import { byId, formatNumber, element, setShown, setText } from "../view/dom.ts";
import { budgetMeter, ranking } from "./meters.ts";

/** In play, figures that changed more often could not be read. */
const PLAYING_MILLIS = 250;
const ROWS = 10;

/** The Memory panel's part on the pool, for the whole of the run so far. */
export class PoolSection {
  private readonly canvas = byId<HTMLCanvasElement>("pool-plot");
  private drawn: unknown[] = [];
  private drawnAt = 0;

  constructor(
    private readonly player: Player,
    private readonly probe: Probe,
  ) {
    this.canvas.onclick = ({ offsetX }) =>
      player.seek(Math.round((offsetX / this.canvas.clientWidth) * player.timeline.end));
  }

  update(hasPool: boolean): void {
    if (hasPool) void this.probe.follow({ pool: true });
    const { pool, poolFrames } = this.probe;
    setShown(byId("pool"), hasPool && pool !== undefined);
    const { timeline, isPaused } = this.player;
    const isBehind = isPaused && poolFrames.length <= timeline.position && !this.probe.hasFaulted;
    setText(byId("pool-status"), isBehind ? "Replaying…" : "");
    const state = [pool, timeline.position, timeline.end, this.canvas.clientWidth];
    const isDue = isPaused || performance.now() - this.drawnAt > PLAYING_MILLIS;
    if (!hasPool || !pool || !isDue || state.every((each, at) => each === this.drawn[at])) return;
    if (pool !== this.drawn[0]) this.showFigures(pool);
    [this.drawn, this.drawnAt] = [state, performance.now()];
    this.draw(poolFrames, pool.bytes, timeline.position, timeline.end);
  }

  private showFigures({ bytes, fullest, mostAlive, lines }: PoolSummary): void {
    const when = (frame: number): string =>
      frame === 0 ? "at the start" : `in frame ${formatNumber(frame)}`;
    byId("pool-meter").replaceChildren(
      budgetMeter(`The pool at its fullest, ${when(fullest.frame)}`, fullest.bytes, bytes, "bytes"),
    );
    const holders = mostAlive.holders.map(({ name, bytes }): [string, number] => [name, bytes]);
    const places = lines.map(({ file, line, bytes }): [string, number] => [
      `${file}:${line}`,
      bytes,
    ]);
    byId("pool-tables").replaceChildren(
      element(
        "p",
        "quiet",
        holders.length > 0
          ? `Most was alive ${when(mostAlive.frame)}.`
          : "Nothing has outlasted its frame.",
      ),
      ...(holders.length > 0 ? [ranking("Held then by", "Bytes", holders, ROWS)] : []),
      ranking("Made in the run by", "Bytes", places, ROWS),
    );
  }

  private draw(frames: PoolFrame[], bytes: number, position: number, end: number): void {
    const { canvas } = this;
    const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
    const context = canvas.getContext("2d")!;
    const columns = inColumns(frames, width, end + 1);
    for (const [key, color] of [
      ["peak", "#3d5a78"],
      ["live", "#6fb7ff"],
    ] as const) {
      context.fillStyle = color;
      columns.forEach((each, x) => context.fillRect(x, height, 1, (-height * each[key]) / bytes));
    }
    context.fillStyle = "#ffb454";
    context.fillRect(
      Math.round((position / (end || 1)) * (width - 2)),
      0,
      devicePixelRatio,
      height,
    );
  }
}
