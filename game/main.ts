// Conway's Game of Life for the Gamebuino META. Its colours and its random start are those of
// Stéphane Calderoni's tutorial.

import { gb, type u8 } from "gamebuino-ts";
import { obey } from "./desktop/receive.ts";
import { beginFrame, isFrameFull } from "./frame.ts";
import { drawCensus, enterCensus, updateCensus } from "./screens/census.ts";
import { drawEditor, enterEditor, updateEditor } from "./screens/editor.ts";
import { drawFinds, updateFinds } from "./screens/finds.ts";
import { drawHelp, updateHelp } from "./screens/help.ts";
import { drawLibrary, enterLibrary, updateLibrary } from "./screens/library.ts";
import { drawLook, enterLook, updateLook } from "./screens/look.ts";
import { drawMenu, enterMenu, updateMenu } from "./screens/menu.ts";
import { Screen, navigation } from "./screens/navigation.ts";
import { drawOptions, updateOptions } from "./screens/options.ts";
import { drawPlay, enterPlay, updatePlay } from "./screens/play.ts";
import { drawReplaceSettings, updateReplaceSettings } from "./screens/replace-settings.ts";
import { drawRuleEditor, enterRuleEditor, updateRuleEditor } from "./screens/rule-editor.ts";
import { drawSlots, enterSlots, updateSlots } from "./screens/slots.ts";
import {
  drawSearch,
  drawSoups,
  enterSearch,
  enterSoups,
  updateSearch,
  updateSoups,
} from "./screens/soups.ts";
import { drawStamp, enterStamp, updateStamp } from "./screens/stamp.ts";
import { drawWorldMenu, enterWorldMenu, updateWorldMenu } from "./screens/world-menu.ts";
import { backUpOwn } from "./storage/backup.ts";
import { loadSettings, openCard } from "./storage/card.ts";
import { BlobState } from "./storage/format.ts";
import { fitCamera } from "./view/camera.ts";
import { useFine } from "./view/display.ts";
import { drawWorld, repaintGrid } from "./view/grid.ts";
import { Notice, showNotice } from "./view/notices.ts";
import { adoptColoring } from "./world/ages.ts";
import { refill } from "./world/refill.ts";
import { resetWideAges } from "./world/wide-ages.ts";
import { Origin, world } from "./world/world.ts";

interface Handlers {
  readonly enter: () => void;
  readonly update: () => void;
  readonly draw: () => void;
}

function nothing(): void {}

/** In the order of `Screen`. */
const SCREENS: readonly Handlers[] = [
  { enter: enterPlay, update: updatePlay, draw: drawPlay },
  { enter: enterMenu, update: updateMenu, draw: drawMenu },
  { enter: enterEditor, update: updateEditor, draw: drawEditor },
  { enter: enterLibrary, update: updateLibrary, draw: drawLibrary },
  { enter: enterStamp, update: updateStamp, draw: drawStamp },
  { enter: enterWorldMenu, update: updateWorldMenu, draw: drawWorldMenu },
  { enter: enterRuleEditor, update: updateRuleEditor, draw: drawRuleEditor },
  { enter: nothing, update: updateOptions, draw: drawOptions },
  { enter: enterSlots, update: updateSlots, draw: drawSlots },
  { enter: nothing, update: updateHelp, draw: drawHelp },
  { enter: nothing, update: updateReplaceSettings, draw: drawReplaceSettings },
  { enter: enterLook, update: updateLook, draw: drawLook },
  { enter: enterCensus, update: updateCensus, draw: drawCensus },
  { enter: enterSoups, update: updateSoups, draw: drawSoups },
  { enter: enterSearch, update: updateSearch, draw: drawSearch },
  { enter: nothing, update: updateFinds, draw: drawFinds },
];

let open: u8 = Screen.Play;

/** Entering one screen may ask for another. */
function openWantedScreen(): void {
  while (open !== navigation.screen) {
    open = navigation.screen;
    SCREENS[open].enter();
  }
}

export function setup(): void {
  gb.display.setTextWrap(false);
  openCard();
  const state = loadSettings();
  if (state === BlobState.Damaged) showNotice(Notice.SettingsDamaged);
  if (state === BlobState.Newer) showNotice(Notice.SettingsNewer);
  adoptColoring();
  refill(false);
  fitCamera();
  drawWorld();
}

export function loop(): void {
  beginFrame();
  if (gb.needsRepaint) {
    repaintGrid();
    resetWideAges();
  }
  if (world.origin === Origin.Own) backUpOwn();
  SCREENS[open].update();
  openWantedScreen();
  if (isFrameFull()) return;
  if (open !== Screen.Play && open !== Screen.Look) useFine(false);
  SCREENS[open].draw();
}

export function receive(word: number): void {
  obey(word);
  openWantedScreen();
}
