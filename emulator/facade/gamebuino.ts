import { Fault } from "../../common/fault.ts";
import { Buttons } from "./buttons.ts";
import { Collide } from "./collide.ts";
import type { Color } from "./colors.ts";
import { Display } from "./display.ts";
import { rgb565 } from "./drawing/pen.ts";
import { Lights } from "./graphics.ts";
import { Gui } from "./gui.ts";
import { toU8 } from "./integers.ts";
import type { u32, u8 } from "./integers.ts";
import { Language } from "./language.ts";
import { machine } from "./machine.ts";
import { Save } from "./save.ts";
import { Sound } from "./sound.ts";

export class Gamebuino {
  /**
   * The screen.
   * @cpp $this.display
   */
  readonly display: Display = new Display();
  /**
   * The eight lights on the back.
   * @cpp $this.lights
   */
  readonly lights: Lights = new Lights();
  /**
   * The buttons, as they were at the start of the frame.
   * @cpp $this.buttons
   */
  readonly buttons: Buttons = new Buttons();
  /**
   * Tones and effects.
   * @cpp $this.sound
   */
  readonly sound: Sound = new Sound();
  /**
   * The game's save on the SD card.
   * @cpp $this.save
   */
  readonly save: Save = new Save();
  /**
   * Tests for overlapping shapes.
   * @cpp $this.collide
   */
  readonly collide: Collide = new Collide();
  /**
   * Pop-ups.
   * @cpp $this.gui
   */
  readonly gui: Gui = new Gui();
  /**
   * The console's language.
   * @cpp $this.language
   */
  readonly language: Language = new Language();

  /**
   * The number of this frame: 0 in `setup`, 1 in the first `loop`.
   * @cpp $this.frameCount
   */
  get frameCount(): u32 {
    return machine.frameCount;
  }

  /**
   * True for one frame after the console's HOME menu, which may have overwritten the screen. A game
   * that draws only what changes must then draw everything.
   * @cpp gbts::needsRepaint
   */
  get needsRepaint(): boolean {
    return machine.needsRepaint;
  }

  /**
   * Whether the console has an SD card. Without one, nothing is saved.
   * @cpp $this.sdInited
   */
  get sdInited(): boolean {
    return machine.card;
  }

  /**
   * Sets the frames a second, 25 at first. Use 4 to 255.
   * @cpp $this.setFrameRate($rate)
   */
  setFrameRate(rate: u8): void {
    if (toU8(rate) === 0)
      throw new Fault(`a frame rate of ${rate} makes the library divide by zero`);
    machine.timePerFrame = toU8(1000 / toU8(rate));
  }

  /**
   * The milliseconds of a frame, 40 at first. On the console a frame lasts one more.
   * @cpp $this.getTimePerFrame()
   * @reads
   */
  getTimePerFrame(): u8 {
    return machine.timePerFrame;
  }

  /**
   * The colour of three channels from 0 to 255.
   * @cpp $this.createColor($red, $green, $blue)
   * @pure
   */
  createColor(red: u8, green: u8, blue: u8): Color {
    return rgb565(red, green, blue);
  }
}

/**
 * The console.
 * @cpp gb
 */
export const gb: Gamebuino = new Gamebuino();
