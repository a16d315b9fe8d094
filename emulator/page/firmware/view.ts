import { all, button, byId, element, icon, setText } from "../view/dom.ts";
import { attempt } from "../view/toast.ts";
import { closeFirmware } from "./dropped.ts";

export interface FirmwareControls {
  open(): void;
  pause(): void;
  powerOn(): void;
  saveCard(): void;
  home(isDown: boolean): void;
}

const HOME_KEY = "KeyH";

/** Rearranges the page for a firmware, which has no timeline and no panels, and a real HOME. */
export class FirmwareView {
  constructor(fileName: string, leaveFor: string | undefined, controls: FirmwareControls) {
    document.documentElement.dataset.audience = "player";
    document.title = fileName;
    this.showName(fileName);
    for (const part of all("#about, #transport, #draw-hint, nav")) part.remove();

    const tool = (name: string, label: string, action: () => void, key?: string): HTMLElement => {
      const node = button("", icon(name), () => attempt(action), label);
      node.append(element("span", "", label));
      if (key) node.dataset.shortcut = key;
      return node;
    };
    all(".tools")[0].replaceChildren(
      ...(leaveFor ? [tool("undo", `Back to ${leaveFor}`, closeFirmware)] : []),
      tool("open", "Open", controls.open),
      tool("pause", "Pause", controls.pause, "KeyP"),
      tool("restart", "Power on", controls.powerOn, "KeyR"),
      tool("save", "Save card", controls.saveCard),
      byId("mute"),
      ...all(".tools [data-panel=settings]"),
    );
    const key = element("kbd", "", "H");
    key.dataset.key = HOME_KEY;
    byId("hints").append(element("span", "", key, " Home"));
    listenToHome(controls.home);
  }

  showName(name: string): void {
    setText(byId("name"), name);
  }

  showStop(reason: string | undefined): void {
    const cover = byId("problems");
    cover.hidden = reason === undefined;
    cover.replaceChildren(
      element("h2", "", "The console has stopped"),
      element("div", "problem error", element("p", "message", reason ?? "")),
      element("p", "quiet", "Power on starts the firmware again, with the card as it is now."),
    );
  }
}

function listenToHome(hold: (isDown: boolean) => void): void {
  const home = byId("home");
  home.title = "Opens the system's menu";
  home.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    home.setPointerCapture(event.pointerId);
    hold(true);
  });
  home.addEventListener("lostpointercapture", () => hold(false));
  // A gamepad, a screen reader and the keyboard's focus click with no pointer.
  home.addEventListener("click", ({ detail, pointerType }) => {
    if (detail === 0 && !pointerType) [true, false].forEach((isDown) => hold(isDown));
  });
  addEventListener("keydown", ({ code, ctrlKey, metaKey }) => {
    if (code === HOME_KEY && !ctrlKey && !metaKey) hold(true);
  });
  addEventListener("keyup", ({ code }) => code === HOME_KEY && hold(false));
}
