import { Desktop } from "./desktop.ts";
import { listenToPasteButton } from "./files/paste-button.ts";
import { listenToDropsAndPastes } from "./files/transfer.ts";
import { droppedFirmware } from "./firmware/dropped.ts";
import { FirmwarePlayer } from "./firmware/player.ts";
import { Buttons } from "./input/buttons.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToDrawnButtons } from "./input/on-screen.ts";
import { followBuilds } from "./live-builds.ts";
import type { PageData } from "./page-data.ts";
import { all, byId } from "./view/dom.ts";
import { showConnection } from "./view/status.ts";

const data: PageData = JSON.parse(byId("page-data").textContent);

const buttons = new Buttons();
listenToKeyboard(buttons);
listenToGamepads(buttons);
listenToDrawnButtons(buttons);

function showGame(): Desktop {
  const desktop = new Desktop(data, buttons);
  listenToDropsAndPastes((file) => desktop.open(file));
  desktop.take(data);
  listenToPasteButton((file) => desktop.open(file));
  byId("show-tools").hidden = data.serverId !== undefined;
  if (data.serverId) followBuilds(data.serverId, (news) => desktop.take(news), showConnection);
  else for (const part of all(".needs-server")) part.hidden = true;
  return desktop;
}

const dropped = droppedFirmware();
const firmware = dropped ?? data.firmware;
const shown = firmware
  ? new FirmwarePlayer(firmware, data.firmwareWorker, buttons, dropped && data.name)
  : showGame();

let lastRefresh: number | undefined;
requestAnimationFrame(function refresh(now) {
  requestAnimationFrame(refresh);
  shown.refresh(now, now - (lastRefresh ?? now));
  lastRefresh = now;
});
