// The soup search: its menu, and the search at work.

import { gb, random, BLACK, BUTTON_A, WHITE, type u8 } from "gamebuino-ts";
import { List, NEXT_SOUP, countFinds, finds, scoreOf } from "../census/finds.ts";
import { HEIGHT, WIDTH } from "../engine/board.ts";
import { SYMMETRY_COUNT } from "../engine/sowing.ts";
import { chime, tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { settings } from "../settings.ts";
import { keepSettings } from "../storage/card.ts";
import { loadFinds, saveFinds } from "../storage/finds.ts";
import { BlobState } from "../storage/format.ts";
import { drawShrunk } from "../view/cells.ts";
import { MARGIN, fillBox, penAt, printAt, printFigure } from "../view/drawing.ts";
import { FOOTER, Key, drawFooter, leftHint } from "../view/hints.ts";
import { printRarity, symmetryName } from "../view/objects.ts";
import { beginPage, drawNote, drawRow } from "../view/page.ts";
import { DIM, FAINT, VALUE, WARNING } from "../view/palette.ts";
import { beginSearch, continueSearch, endSearch, soupGeneration } from "../world/search.ts";
import { world } from "../world/world.ts";
import { showFinds } from "./finds.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";

enum Row {
  Search,
  Symmetry,
  Longest,
  Rarest,
}
const ROW_COUNT = 4;

const FRAME_BUDGET = 380000;
/** A first search starts at a random soup below this, so that no two players find the same. */
const FIRST_SOUPS = 90000;

const PICTURE_LEFT = 2;
const PICTURE_TOP = 9;
const FIGURES_LEFT = 45;

let card: u8 = BlobState.Empty;
/** The width of the world whose finds are in memory. With no card, they are nowhere else. */
let loadedWidth: u8 = 0;

export function enterSoups(): void {
  if (loadedWidth === world.size.width) return;
  loadedWidth = world.size.width;
  card = loadFinds();
  if (card !== BlobState.Good) finds[NEXT_SOUP] = random(0, FIRST_SOUPS);
}

export function updateSoups(): void {
  if (leavesFor(Screen.Menu)) return;
  chooseRow(ROW_COUNT);
  const chosen = gb.buttons.pressed(BUTTON_A);
  const move = chosen ? 1 : sideways();
  if (navigation.row === Row.Symmetry && move !== 0) {
    settings.symmetry = cycle(settings.symmetry, move, SYMMETRY_COUNT);
    keepSettings();
    tick();
  } else if (chosen && navigation.row === Row.Search) {
    goTo(Screen.Search);
  } else if (chosen) {
    showFinds(navigation.row === Row.Longest ? List.Longest : List.Rarest);
  }
}

function explainRow(): void {
  if (navigation.row === Row.Symmetry) {
    drawNote(symmetryName(settings.symmetry), "");
  } else if (card === BlobState.Damaged) {
    drawNote(
      tr("Damaged finds will", "Trouvailles abimées"),
      tr("be replaced", "à remplacer"),
      WARNING,
    );
  } else if (card === BlobState.Newer) {
    drawNote(
      tr("From newer version:", "Version ultérieure"),
      tr("finds not saved", "Rien ne sera sauvé"),
      WARNING,
    );
  } else if (card === BlobState.NoCard) {
    drawNote(
      tr("No SD card:", "Pas de carte SD :"),
      tr("finds not saved", "rien ne sera sauvé"),
      WARNING,
    );
  } else if (navigation.row === Row.Search) {
    drawNote(
      tr("Runs random 16×16", "Essaie des carrés"),
      tr("squares to the end", "de 16×16 au hasard"),
    );
  } else {
    drawNote(tr("The best five, to", "Les cinq meilleures"), tr("watch again", "à revoir"));
  }
}

/** Catagolue's names, in the order of `Symmetry`. */
const SYMMETRY_CODES: readonly string[] = ["C1", "D2", "C2", "D4", "C4", "D8"];

export function drawSoups(): void {
  const chosen = navigation.row;
  beginPage(tr("Soup search", "Chasse aux soupes"));
  drawRow(Row.Search, chosen, tr("Search", "Chercher"));
  drawRow(Row.Symmetry, chosen, tr("Symmetry", "Symétrie"), SYMMETRY_CODES[settings.symmetry]);
  drawRow(Row.Longest, chosen, tr("Longest-lived", "Les plus longues"), "→");
  drawRow(Row.Rarest, chosen, tr("Rarest finds", "Les plus rares"), "→");
  explainRow();
  if (chosen === Row.Symmetry) drawFooter(Key.Sideways, tr("Change", "Changer"));
  else drawFooter(Key.A, tr("Choose", "Choisir"));
}

function keepFinds(): void {
  if (card === BlobState.Newer || card === BlobState.NoCard) return;
  saveFinds();
  card = BlobState.Good;
}

export function enterSearch(): void {
  beginSearch();
}

/** Call it before anything else looks at the cells. */
export function stopSearch(): void {
  endSearch();
  keepFinds();
}

export function updateSearch(): void {
  if (leavesFor(Screen.Soups)) {
    stopSearch();
  } else if (continueSearch(settings.symmetry, FRAME_BUDGET - 60 * world.size.words)) {
    keepFinds();
    chime();
  }
}

export function drawSearch(): void {
  beginPage(tr("Soup ", "Soupe "));
  gb.display.print(finds[NEXT_SOUP]);
  fillBox(PICTURE_LEFT - 1, PICTURE_TOP - 1, (WIDTH >> 1) + 2, (HEIGHT >> 1) + 2, FAINT);
  fillBox(PICTURE_LEFT, PICTURE_TOP, WIDTH >> 1, HEIGHT >> 1, BLACK);
  drawShrunk(PICTURE_LEFT, PICTURE_TOP, 0, world.size.height, world.size.laneBits);
  printAt(FIGURES_LEFT, 10, tr("Gen", "Gén"), DIM);
  printFigure(FIGURES_LEFT, 17, "", soupGeneration(), WHITE);
  printAt(FIGURES_LEFT, 27, tr("Longest", "Record"), DIM);
  printFigure(FIGURES_LEFT, 34, "", scoreOf(List.Longest, 0), VALUE);
  printAt(MARGIN, 44, tr("Rarest", "Le plus rare"), DIM);
  penAt(MARGIN, 51, VALUE);
  if (countFinds(List.Rarest) > 0) printRarity(scoreOf(List.Rarest, 0));
  leftHint(FOOTER, Key.B, tr("Stop", "Arrêter"));
}
