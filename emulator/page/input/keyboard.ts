import type { ButtonName } from "../../inputs.ts";
import { isPutAway } from "../view/audience.ts";
import { all } from "../view/dom.ts";
import { maskOf, type Buttons } from "./buttons.ts";
import { isTypingIn, releaseFocus, returnFocusAfterClicks } from "./focus.ts";

/** By physical position, so the same keys serve on every layout. */
const KEYS: Record<ButtonName, string[]> = {
  UP: ["ArrowUp", "KeyW"],
  LEFT: ["ArrowLeft", "KeyA"],
  DOWN: ["ArrowDown", "KeyS"],
  RIGHT: ["ArrowRight", "KeyD"],
  A: ["KeyX", "KeyJ", "Space"],
  B: ["KeyZ", "KeyK"],
  MENU: ["Enter", "NumpadEnter", "KeyU"],
};

const MASKS = new Map(
  Object.entries(KEYS).flatMap(([button, codes]) =>
    codes.map((code) => [code, maskOf(button as ButtonName)] as const),
  ),
);

/** Sends keys to the game, and clicks the control whose `data-shortcut` names the key. */
export function listenToKeyboard(buttons: Buttons): void {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    if (!event.shiftKey) showKey(event.code, event.key);
    const mask = MASKS.get(event.code);
    const control = all("[data-shortcut]").find(({ dataset }) => dataset.shortcut === event.code);
    if (mask) buttons.set(event.code, mask);
    else if (!control || isPutAway(control)) return;
    else if (!event.repeat || "repeats" in control.dataset) control.click();
    event.preventDefault();
  });
  addEventListener("keyup", ({ code, key, target }) => {
    if (key === "Enter" && (target as Element).matches?.("[type=number]:valid")) releaseFocus();
    buttons.set(code, 0);
    // macOS sends no keyup for a key that is let go while Command is down.
    if (key === "Meta") buttons.releaseAll();
  });
  addEventListener("blur", () => buttons.releaseAll());
  document.addEventListener("visibilitychange", () => buttons.releaseAll());
  returnFocusAfterClicks();
  void showLayout();
}

/** Whether the focused control has its own use for the key. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog")) return true;
  if (isTypingIn(target)) return code !== "Escape";
  if (target.matches("select")) return /Arrow|Enter|Space/.test(code);
  if (target.matches("[type=range], [tabindex]:focus-visible")) return code.startsWith("Arrow");
  return target.matches("button, input") && /Enter|Space/.test(code);
}

interface KeyboardApi {
  getLayoutMap(): Promise<Map<string, string>>;
}

/** Chromium tells the layout. Elsewhere a key's label is corrected when it is first pressed. */
async function showLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: KeyboardApi };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  layout?.forEach((key, code) => showKey(code, key));
}

function showKey(code: string, key: string): void {
  if (key.trim().length !== 1) return;
  for (const label of all("kbd[data-key]")) {
    if (label.dataset.key === code) label.textContent = key.toUpperCase();
  }
}
