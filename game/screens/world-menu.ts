import { gb, BUTTON_A } from "gamebuino-ts";
import { tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { printRule, ruleLength, ruleName } from "../library/rules.ts";
import { DENSITIES, settings } from "../settings.ts";
import { LETTER_WIDTH, MARGIN, RIGHT_EDGE, numberWidth, penAt } from "../view/drawing.ts";
import { FOOTER, Key, drawFooter } from "../view/hints.ts";
import { beginPage, drawNote, drawRow, onOrOff, rowTop } from "../view/page.ts";
import { DIM, VALUE } from "../view/palette.ts";
import { setLaws, world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";

enum Row {
  Rule,
  Edges,
  Density,
  AutoRefill,
}
const ROW_COUNT = 4;

export function edgesName(walls: boolean): string {
  return walls ? tr("Walls", "Murs") : tr("Torus", "Tore");
}

export function updateWorldMenu(): void {
  if (leavesFor(Screen.Menu)) return;
  chooseRow(ROW_COUNT);
  const move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move === 0) return;
  switch (navigation.row) {
    case Row.Rule:
      goTo(Screen.Rule);
      return;
    case Row.Edges:
      setLaws(world.rule, !world.walls);
      break;
    case Row.Density:
      settings.density = cycle(settings.density, move, DENSITIES.length);
      break;
    case Row.AutoRefill:
      settings.autoRefill = !settings.autoRefill;
      break;
  }
  settings.changed = true;
  tick();
}

function explainRow(): void {
  switch (navigation.row) {
    case Row.Rule:
      drawNote(ruleName(world.rule), "");
      penAt(Math.min(MARGIN, RIGHT_EDGE - ruleLength(world.rule) * LETTER_WIDTH), FOOTER - 6, DIM);
      printRule(world.rule);
      break;
    case Row.Edges:
      if (world.walls)
        drawNote(tr("Nothing lives", "Rien ne vit"), tr("beyond the edges", "au-delà des bords"));
      else
        drawNote(
          tr("Each edge joins", "Chaque bord touche"),
          tr("the opposite one", "le bord opposé"),
        );
      break;
    case Row.Density:
      drawNote(
        tr("Share of live cells", "Cellules vivantes"),
        tr("when A refills", "quand A remplit"),
      );
      break;
    case Row.AutoRefill:
      drawNote(
        tr("Refills when a run", "Remplit quand tout"),
        tr("dies or repeats", "meurt ou se répète"),
      );
      break;
  }
}

export function drawWorldMenu(): void {
  const chosen = navigation.row;
  const density = DENSITIES[settings.density];
  beginPage(tr("Rule and world", "Règle et monde"));
  drawRow(Row.Rule, chosen, tr("Rule", "Règle"), "→");
  drawRow(Row.Edges, chosen, tr("Edges", "Bords"), edgesName(world.walls));
  drawRow(Row.Density, chosen, tr("Density", "Densité"));
  penAt(RIGHT_EDGE - numberWidth(density) - LETTER_WIDTH, rowTop(Row.Density) + 1, VALUE);
  gb.display.print(`${density}%`);
  drawRow(Row.AutoRefill, chosen, tr("Auto refill", "Remplir auto"), onOrOff(settings.autoRefill));
  explainRow();
  drawFooter(chosen === Row.Rule ? Key.A : Key.Sideways, tr("Change", "Changer"));
}
