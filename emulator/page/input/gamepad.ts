import type { ButtonName } from "../../inputs.ts";
import { byId } from "../view/dom.ts";
import { directionMask, maskOf, type Buttons } from "./buttons.ts";

/** Places in the standard gamepad layout. */
const PLACES: [ButtonName, number[]][] = [
  ["A", [0, 3]],
  ["B", [1, 2]],
  ["MENU", [8, 9]],
  ["UP", [12]],
  ["DOWN", [13]],
  ["LEFT", [14]],
  ["RIGHT", [15]],
];
const HOME_PLACE = 16;
const DEAD_ZONE = 0.5;
/** A gamepad's buttons have no events, and a monitor's refresh is too rare to catch every tap. */
const POLL_MILLIS = 8;

export function listenToGamepads(buttons: Buttons): void {
  let wasHomeDown = false;
  const poll = (): void => {
    const pads = document.hasFocus() ? [...navigator.getGamepads()] : [];
    const mask = pads.reduce((held, pad) => held | (pad ? padMask(pad) : 0), 0);
    buttons.set("gamepads", mask);
    const isHomeDown = pads.some((pad) => pad?.buttons[HOME_PLACE]?.pressed);
    if (isHomeDown && !wasHomeDown) byId("home").click();
    wasHomeDown = isHomeDown;
  };
  addEventListener("gamepadconnected", () => setInterval(poll, POLL_MILLIS), { once: true });
}

function padMask({ buttons, axes: [x = 0, y = 0] }: Gamepad): number {
  const down = PLACES.filter(([, places]) => places.some((place) => buttons[place]?.pressed));
  return down.reduce((mask, [button]) => mask | maskOf(button), directionMask(x, y, DEAD_ZONE));
}
