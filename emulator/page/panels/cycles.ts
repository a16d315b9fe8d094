import { formatRecording } from "../../recording/index.ts";
import type { Cycles, Sketch } from "../page-data.ts";
import type { InputTrack } from "../run/input-track.ts";
import type { Player } from "../run/player.ts";
import { byId, counted, element, formatNumber, setShown, setText } from "../view/dom.ts";
import { onClick } from "../view/toast.ts";
import { requestCycles } from "./cycles-request.ts";
import { budgetMeter, ranking } from "./meters.ts";
import type { Panel } from "./tabs.ts";

const BUDGET_AT_25_FPS = 600_000;
/** Half of a millisecond's 48,000 cycles, because the model is optimistic. */
const CYCLES_PER_MILLI = 24_000;
const CHART_COLUMNS = 100;

/** The run so far, replayed by the server on the emulated Cortex-M0+. */
export class CyclesPanel implements Panel {
  private hasOpened = false;
  private measuring?: AbortController;
  private measured?: { sketch?: Sketch; track: InputTrack; staticRam: number };

  constructor(
    private readonly player: Player,
    private readonly sketch: () => Sketch | undefined,
  ) {
    onClick("measure", () => (this.measuring ? this.measuring.abort() : this.measure()));
  }

  /** What the last measurement found, if that was of the present sketch. */
  get builtStaticRam(): number | undefined {
    return this.measured?.sketch === this.sketch() ? this.measured?.staticRam : undefined;
  }

  update(): void {
    if (!this.hasOpened) void this.measure();
    this.hasOpened = true;
    const { measured } = this;
    if (!measured) return;
    const isEdited = measured.sketch !== this.sketch();
    const isOtherRun = measured.track !== this.player.timeline.track;
    const cause = isOtherRun ? "are of an earlier run" : "are from before the last edit";
    setText(byId("cycles-stale"), `These figures ${cause}. Measure again.`);
    setShown(byId("cycles-stale"), isEdited || isOtherRun);
    byId("cycles").classList.toggle("stale", isEdited || isOtherRun);
    // The chart's frames are not this run's, so a click must not go to them.
    byId("cycles").inert = isOtherRun;
  }

  private async measure(): Promise<void> {
    const { timeline, frameMillis } = this.player;
    const frames = timeline.position - Number(timeline.isAtFault);
    const status = byId("cycles-status");
    if (frames < 1) return setText(status, "Play a few frames first.");
    const [sketch, track] = [this.sketch(), timeline.track];
    const { signal } = (this.measuring = new AbortController());
    setText(status, "Building the sketch for the Cortex-M0+…");
    setText(byId("measure"), "Cancel");
    try {
      const body = formatRecording(track.recordingUpTo(frames));
      const answer = await requestCycles(body, signal, (done) => {
        setText(status, `Running frame ${formatNumber(done)} of ${formatNumber(frames)}…`);
      });
      this.show(answer, Math.max(1, BUDGET_AT_25_FPS + (frameMillis - 41) * CYCLES_PER_MILLI));
      this.measured = { sketch, track, staticRam: answer.staticRam };
      setText(status, `Frames 1 to ${formatNumber(frames)}, on an emulated CPU.`);
    } catch (error) {
      setText(status, signal.aborted ? "Cancelled." : (error as Error).message);
    }
    this.measuring = undefined;
    setText(byId("measure"), "Measure");
  }

  private show(cycles: Cycles, budget: number): void {
    const { meanCycles, worstCycles, worstFrame, stack, flash, functions } = cycles;
    byId("cycles").replaceChildren(
      budgetMeter("Mean frame", meanCycles, budget, "cycles"),
      budgetMeter(`Worst: frame ${formatNumber(worstFrame)}`, worstCycles, budget, "cycles"),
      element("h3", "", "Frame by frame (click to go there)"),
      this.chart(cycles.frameCycles, budget),
      ranking(
        "Function",
        "Cycles a frame",
        functions.filter((each) => each.cycles > 0).map((each) => [each.name, each.cycles]),
      ),
      element("p", "quiet", `Stack: ${counted(stack, "byte")}. Flash: ${counted(flash, "byte")}.`),
    );
  }

  /** Each column is the costliest of its frames, and a click goes to that frame. */
  private chart(frameCycles: number[], budget: number): HTMLElement {
    const span = Math.ceil(frameCycles.length / CHART_COLUMNS);
    const peaks = Array.from({ length: Math.ceil(frameCycles.length / span) }, (_, column) => {
      const stretch = frameCycles.slice(column * span, (column + 1) * span);
      const cycles = Math.max(...stretch);
      return { cycles, frame: column * span + stretch.indexOf(cycles) + 1 };
    });
    const top = Math.max(1, ...peaks.map(({ cycles }) => cycles));
    const columns = peaks.map(({ cycles, frame }) => {
      const column = element("div", cycles > budget ? "over" : "");
      column.style.setProperty("--share", `${(100 * cycles) / top}%`);
      column.title = `Frame ${formatNumber(frame)}: ${counted(cycles, "cycle")}`;
      column.onclick = () => this.player.seek(frame);
      return column;
    });
    return element("div", "chart", ...columns);
  }
}
