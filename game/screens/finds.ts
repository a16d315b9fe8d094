// A list of the soup search's finds. A replays one on the grid.

import { gb, BUTTON_A, WHITE, type u8 } from "gamebuino-ts";
import { List, countFinds, scoreOf, seedOf } from "../census/finds.ts";
import { WIDTH } from "../engine/board.ts";
import { Edges } from "../engine/edges.ts";
import { CONWAY } from "../engine/rule.ts";
import { numberOf, symmetryOf } from "../engine/sowing.ts";
import { tr } from "../language.ts";
import { MARGIN, printAt, printCentred, printFigure } from "../view/drawing.ts";
import { FOOTER, Key, drawFooter, leftHint } from "../view/hints.ts";
import { printRarity, symmetryName } from "../view/objects.ts";
import { beginPage, drawChoice, rowTop } from "../view/page.ts";
import { DIM } from "../view/palette.ts";
import { Origin, world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";
import { startFrom } from "./replacing.ts";

let list: u8 = List.Longest;

export function showFinds(wanted: List): void {
  list = wanted;
  goTo(Screen.Finds);
}

export function updateFinds(): void {
  if (leavesFor(Screen.Soups) || countFinds(list) === 0) return;
  chooseRow(countFinds(list));
  if (!gb.buttons.pressed(BUTTON_A)) return;
  startFrom(Origin.Soup, seedOf(list, navigation.row), world.size, CONWAY, Edges.Absorbing);
}

export function drawFinds(): void {
  const longest = list === List.Longest;
  beginPage(
    longest ? tr("Longest-lived", "Les plus longues") : tr("Rarest finds", "Les plus rares"),
  );
  if (countFinds(list) === 0) {
    printCentred(29, tr("None yet", "Aucune encore"), WHITE);
    leftHint(FOOTER, Key.B, tr("Back", "Retour"));
    return;
  }
  for (let rank = 0; rank < countFinds(list); rank++) {
    drawChoice(0, rowTop(rank), WIDTH, "", rank === navigation.row);
    if (longest) gb.display.print(`${scoreOf(list, rank)}${tr(" generations", " générations")}`);
    else printRarity(scoreOf(list, rank));
  }
  const seed = seedOf(list, navigation.row);
  printFigure(MARGIN, FOOTER - 13, tr("Soup ", "Soupe "), numberOf(seed), DIM);
  printAt(MARGIN, FOOTER - 6, symmetryName(symmetryOf(seed)), DIM);
  drawFooter(Key.A, tr("Replay", "Revoir"));
}
