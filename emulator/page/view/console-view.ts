import { pictureOf } from "../../console/display-mode.ts";
import type { ButtonName } from "../../inputs.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../../facade/machine.ts";
import { toRgb, toRgba } from "../../pictures/pixels.ts";
import { maskOf } from "../input/buttons.ts";
import type { Frame } from "../run/protocol.ts";
import { all, byId } from "./dom.ts";
import { Layout } from "./layout.ts";

/** The drawn console: its screen, lights and buttons. */
export class ConsoleView {
  /** The frame on the screen. */
  frame?: Frame;
  private readonly canvas = byId<HTMLCanvasElement>("screen");
  private readonly context = this.canvas.getContext("2d")!;
  private readonly layout = new Layout();
  private readonly lights = all(".light");
  private readonly buttons = all("[data-button]");

  constructor() {
    this.context.fillRect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);
  }

  show(frame: Frame): void {
    if (frame === this.frame) return;
    const { width, height } = frame.mode;
    if (this.canvas.width !== width) Object.assign(this.canvas, { width, height });
    if (width > SCREEN_WIDTH) this.layout.allowForFinePixels();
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
