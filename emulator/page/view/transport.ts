import type { InputTrack } from "../run/input-track.ts";
import type { Player } from "../run/player.ts";
import { byId, formatNumber, setAttribute, setShown, setText } from "./dom.ts";
import { onClick } from "./toast.ts";

const MARKS_MILLIS = 250;
const MESSAGE_BIT = 0x80;
/** The lanes under the slider: directions, the other buttons, and the desktop's words and repaints. */
const LANES = [
  { mask: 0x0f, color: "#6fb7ff" },
  { mask: 0x70, color: "#ffb454" },
  { mask: MESSAGE_BIT, color: "#7fdc9a" },
];

/** The bar that pauses, steps, scrubs and sets the speed. */
export class Transport {
  private readonly slider = byId<HTMLInputElement>("scrub");
  private readonly marks = byId<HTMLCanvasElement>("marks");
  private marksDrawnAt = 0;
  private marked?: { track: InputTrack; end: number };

  constructor(private readonly player: Player) {
    const speed = byId<HTMLSelectElement>("speed");
    const chooseSpeed = (steps: number): void => {
      speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
      player.speed = Number(speed.value);
    };
    speed.onchange = () => chooseSpeed(0);
    onClick("slower", () => chooseSpeed(-1));
    onClick("faster", () => chooseSpeed(1));
    for (const id of ["pause", "home"]) onClick(id, () => (player.isPaused = !player.isPaused));
    onClick("back", () => player.seek(player.timeline.position - 1));
    onClick("step", () => player.step());
    this.slider.onpointerdown = () => (player.isPaused = true);
    this.slider.oninput = () => player.seek(this.slider.valueAsNumber);
  }

  update(now: number): void {
    const { timeline, isPaused, isStopped, waitsFor } = this.player;
    const { position, end, reached } = timeline;
    setAttribute(byId("pause"), "aria-label", isPaused ? "Play" : "Pause");
    setAttribute(
      document.body,
      "data-state",
      isStopped ? "stopped" : isPaused ? "paused" : "playing",
    );
    setAttribute(this.slider, "max", String(end));
    if (this.slider.valueAsNumber !== position) this.slider.valueAsNumber = position;
    this.slider.style.setProperty("--done", String(end === 0 ? 0 : position / end));
    setText(byId("position"), formatNumber(position));
    setText(byId("length"), position === end ? "" : ` / ${formatNumber(end)}`);

    setShown(byId("replaying"), waitsFor !== undefined);
    if (waitsFor) {
      setText(
        byId("waiting-for"),
        waitsFor === "replay" ? "Replaying" : "At a breakpoint, or stuck",
      );
      setShown(byId("replayed"), waitsFor === "replay");
      byId<HTMLProgressElement>("replayed").value = Math.max(0, reached) / (position || 1);
    }
    if (now - this.marksDrawnAt > MARKS_MILLIS) this.drawMarks(now);
  }

  private drawMarks(now: number): void {
    const { track, end } = this.player.timeline;
    if (track === this.marked?.track && end === this.marked.end) return;
    this.marked = { track, end };
    this.marksDrawnAt = now;
    const { buttons, messages } = track.between(0, end);
    for (const { frame } of messages) buttons[frame - 1] |= MESSAGE_BIT;
    const width = (this.marks.width = Math.max(1, Math.min(end, this.marks.clientWidth)));
    const columns = new Uint8Array(width);
    for (let index = 0; index < end; index++)
      columns[Math.floor((index * width) / end)] |= buttons[index];
    const context = this.marks.getContext("2d")!;
    LANES.forEach(({ mask, color }, lane) => {
      context.fillStyle = color;
      columns.forEach((down, x) => down & mask && context.fillRect(x, 3 * lane, 1, 2));
    });
  }
}
