import { byId } from "../view/dom.ts";

/** Gives the whole keyboard back to the game. */
export function releaseFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Whether the keys are letters for a box, and neither buttons nor shortcuts. */
export function isTypingIn(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("[type=number], [type=search], textarea");
}

/** A control that was clicked would otherwise keep Enter, Space and the arrows from the game. */
export function returnFocusAfterClicks(): void {
  let isUsingPointer = false;
  addEventListener("pointerdown", () => (isUsingPointer = true), true);
  addEventListener("keydown", () => (isUsingPointer = false), true);
  const releaseOn = (type: string, selector: string): void =>
    addEventListener(type, () => {
      if (isUsingPointer && document.activeElement?.matches(selector)) releaseFocus();
    });
  releaseOn("click", "button, [tabindex], [type=range], [type=checkbox]");
  releaseOn("change", "select, [type=range]");
  // The console's own buttons take no focus, so they would leave it in a box.
  byId("console").addEventListener("pointerdown", releaseFocus, true);
}
