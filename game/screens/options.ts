import { gb, BUTTON_A } from "gamebuino-ts";
import { switchLights, tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import {
  COLORING_COUNT,
  COUNTERS_COUNT,
  Coloring,
  Counters,
  SPEEDS,
  settings,
} from "../settings.ts";
import { keepSettings } from "../storage/card.ts";
import { RIGHT_EDGE, penAt } from "../view/drawing.ts";
import { Key, drawFooter } from "../view/hints.ts";
import { printSpeed, speedWidth } from "../view/notices.ts";
import { beginPage, drawNote, drawRow, onOrOff, rowTop } from "../view/page.ts";
import { VALUE } from "../view/palette.ts";
import { adoptColoring } from "../world/ages.ts";
import { Screen, chooseRow, leavesFor, navigation } from "./navigation.ts";

enum Row {
  Speed,
  Coloring,
  Counters,
  Lights,
  Sound,
}
const ROW_COUNT = 5;

export function updateOptions(): void {
  if (leavesFor(Screen.Menu)) return;
  chooseRow(ROW_COUNT);
  const move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move === 0) return;
  switch (navigation.row) {
    case Row.Speed:
      settings.speed = cycle(settings.speed, move, SPEEDS.length);
      break;
    case Row.Coloring:
      settings.coloring = cycle(settings.coloring, move, COLORING_COUNT);
      adoptColoring();
      break;
    case Row.Counters:
      settings.counters = cycle(settings.counters, move, COUNTERS_COUNT);
      break;
    case Row.Lights:
      switchLights(!settings.lights);
      break;
    case Row.Sound:
      settings.sound = !settings.sound;
      break;
  }
  keepSettings();
  tick();
}

function coloringName(): string {
  if (settings.coloring === Coloring.Age) return tr("By age", "Par âge");
  return settings.coloring === Coloring.Cycle ? tr("Cycling", "En boucle") : tr("Plain", "Unies");
}

function countersName(): string {
  if (settings.counters === Counters.Off) return onOrOff(false);
  return settings.counters === Counters.Numbers ? tr("Numbers", "Nombres") : tr("Graph", "Courbe");
}

function explainColoring(): void {
  if (settings.coloring === Coloring.Plain) {
    drawNote(tr("Every live cell", "Toutes les cellules"), tr("is green", "sont vertes"));
  } else if (settings.coloring === Coloring.Age) {
    drawNote(tr("A colour for each", "Une couleur par"), tr("age, up to 15", "âge, jusqu'à 15"));
  } else {
    drawNote(tr("After 15, ages", "Après 15, l'âge"), tr("start again at 1", "repart à 1"));
  }
}

function explainRow(): void {
  switch (navigation.row) {
    case Row.Speed:
      drawNote(tr("Generations", "Générations"), tr("a second", "par seconde"));
      break;
    case Row.Coloring:
      explainColoring();
      break;
    case Row.Counters:
      drawNote(tr("Generation and", "Génération et"), "population");
      break;
    case Row.Lights:
      drawNote(tr("They rise with", "Elles montent avec"), tr("the population", "la population"));
      break;
    case Row.Sound:
      drawNote(tr("Its pitch follows", "Sa hauteur suit"), tr("the population", "la population"));
      break;
  }
}

export function drawOptions(): void {
  const chosen = navigation.row;
  beginPage("Options");
  drawRow(Row.Speed, chosen, tr("Speed", "Vitesse"));
  penAt(RIGHT_EDGE - speedWidth(), rowTop(Row.Speed) + 1, VALUE);
  printSpeed();
  drawRow(Row.Coloring, chosen, tr("Colours", "Couleurs"), coloringName());
  drawRow(Row.Counters, chosen, tr("Counters", "Compteurs"), countersName());
  drawRow(Row.Lights, chosen, tr("Lights", "Lumières"), onOrOff(settings.lights));
  drawRow(Row.Sound, chosen, tr("Sound", "Son"), onOrOff(settings.sound));
  explainRow();
  drawFooter(Key.Sideways, tr("Change", "Changer"));
}
