import { pictureOf } from "../../console/display-mode.ts";
import type { ButtonName } from "../../inputs.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../facade/machine.ts";
import { toRgb, toRgba } from "../../pictures/pixels.ts";
import { maskOf } from "../input/buttons.ts";
import type { Frame } from "../run/protocol.ts";
import { all, byId } from "./dom.ts";

/** The console's outline in screen pixels, as styles/console.css draws it, margins included. */
const SHAPES = {
  wide: { width: 166, height: 96 },
  tall: { width: 94, height: 144 },
};

/** The drawn console: its screen, lights and buttons. */
export class ConsoleView {
  /** The frame on the screen. */
  frame?: Frame;
  private readonly canvas = byId<HTMLCanvasElement>("screen");
  private readonly context = this.canvas.getContext("2d")!;
  private readonly lights = all(".light");
  private readonly buttons = all("[data-button]");

  constructor() {
    this.context.fillRect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
    new ResizeObserver(fitToStage).observe(byId("stage"));
    addEventListener("resize", fitToStage);
  }

  show(frame: Frame): void {
    if (frame === this.frame) return;
    const { width, height } = frame.mode;
    if (this.canvas.width !== width) Object.assign(this.canvas, { width, height });
    const rgba = toRgba(pictureOf(frame.screen, frame.mode));
    this.context.putImageData(new ImageData(rgba, width), 0, 0);
    this.canvas.dataset.frame = String(frame.number);
    frame.lights.forEach((color, index) => {
      if (color !== this.frame?.lights[index]) showLight(this.lights[index], color);
    });
    this.frame = frame;
  }

  showButtons(mask: number): void {
    for (const button of this.buttons) {
      button.classList.toggle("down", (mask & maskOf(button.dataset.button as ButtonName)) !== 0);
    }
  }
}

/** A lamp has no dark colours: a darker value is the same hue, dimmer. */
function showLight(light: HTMLElement, color: number): void {
  const channels = toRgb(color);
  const peak = Math.max(...channels);
  const hue = channels.map((channel) => Math.round((255 * channel) / (peak || 1)));
  light.style.setProperty("--glow", `rgb(${hue.join(" ")} / ${Math.sqrt(peak / 255).toFixed(2)})`);
}

/** Gives each of the console's pixels a whole number of the monitor's, so that all are alike. */
function fitToStage(): void {
  const { width, height } = byId("stage").getBoundingClientRect();
  const [wide, tall] = [SHAPES.wide, SHAPES.tall].map((shape) => {
    const fit = Math.min(width / shape.width, height / shape.height);
    return Math.max(1, Math.floor(fit * devicePixelRatio)) / devicePixelRatio;
  });
  const console = byId("console");
  console.dataset.shape = tall > wide ? "tall" : "wide";
  console.style.setProperty("--px", `${Math.max(wide, tall)}px`);
}
