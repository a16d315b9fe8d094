import type { ButtonName } from "../../inputs.ts";
import { all, byId } from "../view/dom.ts";
import { directionMask, maskOf, type Buttons } from "./buttons.ts";

/** Lets mice, fingers and the keyboard's focus work the drawn console's buttons. */
export function listenToDrawnButtons(buttons: Buttons): void {
  const pad = byId("pad");
  followPointers(pad, buttons, (event) => padMask(pad, event));

  for (const element of all("[data-button]")) {
    const name = element.dataset.button as ButtonName;
    const mask = maskOf(name);
    if (!pad.contains(element)) followPointers(element, buttons, () => mask);

    const hold = (down: boolean) => (event: KeyboardEvent) => {
      if (!/Enter|Space/.test(event.code)) return;
      event.preventDefault();
      buttons.set(name, down ? mask : 0);
    };
    element.addEventListener("keydown", hold(true));
    element.addEventListener("keyup", hold(false));
    element.addEventListener("blur", () => buttons.set(name, 0));
    // A screen reader clicks with no pointer and no key.
    element.addEventListener("click", ({ detail, pointerType }) => {
      if (detail > 0 || pointerType) return;
      buttons.set(name, mask);
      buttons.set(name, 0);
    });
  }
  byId("console").addEventListener("contextmenu", (event) => event.preventDefault());
}

function followPointers(
  element: HTMLElement,
  buttons: Buttons,
  maskAt: (event: PointerEvent) => number,
): void {
  const source = ({ pointerId }: PointerEvent): string => `pointer ${pointerId}`;
  const hold = (event: PointerEvent): void => {
    if (element.hasPointerCapture(event.pointerId)) buttons.set(source(event), maskAt(event));
  };
  element.addEventListener("pointerdown", (event) => {
    // Keeps the focus, and with it Enter and Space, where it is.
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    hold(event);
  });
  element.addEventListener("pointermove", hold);
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => buttons.set(source(event), 0));
  }
}

/** A thumb rolls over the pad, and holds two directions near a diagonal. */
function padMask(pad: HTMLElement, { clientX, clientY }: PointerEvent): number {
  const { left, top, width, height } = pad.getBoundingClientRect();
  const [x, y] = [(clientX - left) / width - 0.5, (clientY - top) / height - 0.5];
  return directionMask(x, y, Math.max(0.08, Math.hypot(x, y) / 2));
}
