import { Fault } from "../../common/fault.ts";
import { toU16 } from "./integers.ts";
import type { u16 } from "./integers.ts";
import { REPAINT } from "../inputs.ts";
import { machine } from "./machine.ts";

/**
 * One of the game's seven buttons. HOME belongs to the system.
 * @cpp Button
 * @storage u8
 */
export type Button = number & { readonly brand: "Button" };

/** @cpp BUTTON_DOWN */
export const BUTTON_DOWN = 0 as Button;
/** @cpp BUTTON_LEFT */
export const BUTTON_LEFT = 1 as Button;
/** @cpp BUTTON_RIGHT */
export const BUTTON_RIGHT = 2 as Button;
/** @cpp BUTTON_UP */
export const BUTTON_UP = 3 as Button;
/** @cpp BUTTON_A */
export const BUTTON_A = 4 as Button;
/** @cpp BUTTON_B */
export const BUTTON_B = 5 as Button;
/** @cpp BUTTON_MENU */
export const BUTTON_MENU = 6 as Button;

const RELEASED = 0xffff;
const LONGEST_HOLD = 0xfffe;

export class Buttons {
  /**
   * True in the first frame that the button is down.
   * @cpp $this.pressed($button)
   * @reads
   */
  pressed(button: Button): boolean {
    return stateOf(button) === 1;
  }

  /**
   * True in the first frame that the button is up again.
   * @cpp $this.released($button)
   * @reads
   */
  released(button: Button): boolean {
    return stateOf(button) === RELEASED;
  }

  /**
   * True once, that many frames after the press.
   * @cpp $this.held($button, $frames)
   * @reads
   */
  held(button: Button, frames: u16): boolean {
    return stateOf(button) === toU16(frames) + 1;
  }

  /**
   * True at the press and then every `period` frames. With 0 or 1, true while the button is down.
   * @cpp $this.repeat($button, $period)
   * @reads
   */
  repeat(button: Button, period: u16): boolean {
    const frames = this.timeHeld(button);
    return toU16(period) <= 1 ? frames > 0 : frames % toU16(period) === 1;
  }

  /**
   * The number of frames that the button has been down, this one included.
   * @cpp $this.timeHeld($button)
   * @reads
   */
  timeHeld(button: Button): u16 {
    const state = stateOf(button);
    return state === RELEASED ? 0 : state;
  }
}

function stateOf(button: Button): number {
  const state: number | undefined = machine.buttons[button];
  if (state === undefined) throw new Fault(`a game has buttons 0 to 6, and no button ${button}`);
  return state;
}

export function sampleButtons(mask: number): void {
  machine.needsRepaint = (mask & REPAINT) !== 0;
  const states = machine.buttons;
  for (let button = 0; button < states.length; button++) {
    const framesDown = states[button] === RELEASED ? 0 : states[button];
    if (mask & (1 << button)) states[button] = Math.min(framesDown + 1, LONGEST_HOLD);
    else states[button] = framesDown > 0 ? RELEASED : 0;
  }
}
