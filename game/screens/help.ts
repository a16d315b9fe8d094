import { gb, BUTTON_A, WHITE } from "gamebuino-ts";
import { tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import {
  MARGIN,
  RIGHT_EDGE,
  fillBox,
  penAt,
  printAt,
  printRight,
  textWidth,
} from "../view/drawing.ts";
import { Key, drawFooter, drawHint } from "../view/hints.ts";
import { beginPage, rowTop } from "../view/page.ts";
import { AGE_COLORS, DIM } from "../view/palette.ts";
import { MAX_AGE } from "../world/ages.ts";
import { Screen, leavesFor, navigation } from "./navigation.ts";

function drawLine(row: number, english: string, french: string): void {
  printAt(MARGIN, rowTop(row) + 2, tr(english, french), WHITE);
}

function explainButtons(): void {
  beginPage(tr("Buttons", "Boutons"));
  drawHint(MARGIN, 11, Key.A, tr("Refill at random", "Remplir au hasard"));
  drawHint(MARGIN, 20, Key.B, tr("Pause, play", "Pause, reprise"));
  drawHint(MARGIN, 29, Key.Sideways, tr("Step back, on", "Reculer, avancer"));
  drawHint(MARGIN, 38, Key.Upright, tr("Faster, slower", "Plus, moins vite"));
  drawHint(MARGIN, 47, Key.Menu, tr("All the rest", "Tout le reste"));
}

function explainLife(): void {
  beginPage(tr("Conway's rule", "Règle de Conway"));
  drawLine(0, "Each cell has 8", "Chaque cellule a 8");
  drawLine(1, "neighbours. It is", "voisines. Elle nait");
  drawLine(2, "born if 3 of them", "si 3 sont vivantes,");
  drawLine(3, "live, and survives", "et survit si 2 ou 3");
  drawLine(4, "if 2 or 3 do. If", "le sont. Sinon,");
  drawLine(5, "not, it dies.", "elle meurt.");
}

function explainColors(): void {
  beginPage(tr("Colours", "Couleurs"));
  for (let age = 1; age <= MAX_AGE; age++) fillBox(5 * age - 2, 12, 4, 6, AGE_COLORS[age]);
  printAt(MARGIN, 20, tr("Newborn", "Jeune"), DIM);
  printRight(20, tr("Old", "Vieille"), DIM);
  drawLine(4, "After a tutorial by", "Tiré du tutoriel de");
  drawLine(5, "Stéphane Calderoni", "Stéphane Calderoni");
}

const PAGES: readonly (() => void)[] = [explainButtons, explainLife, explainColors];

export function updateHelp(): void {
  if (leavesFor(Screen.Menu)) return;
  const move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move !== 0) tick();
  navigation.row = cycle(navigation.row, move, PAGES.length);
}

export function drawHelp(): void {
  PAGES[navigation.row]();
  penAt(RIGHT_EDGE - textWidth("1/3"), 1, DIM);
  gb.display.print(`${navigation.row + 1}/${PAGES.length}`);
  drawFooter(Key.Sideways, "Page");
}
