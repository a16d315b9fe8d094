import { gb, BUTTON_A, BUTTON_B } from "gamebuino-ts";
import { NARROW, WIDE } from "../engine/board.ts";
import { EDGES_COUNT, Edges } from "../engine/edges.ts";
import { tick } from "../feedback.ts";
import { FULL_FRAME, isFrameFull, overspend } from "../frame.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { edgesName, printRule, ruleLength, ruleName } from "../library/rules.ts";
import { DENSITIES, settings } from "../settings.ts";
import { keepSettings } from "../storage/card.ts";
import { LETTER_WIDTH, MARGIN, RIGHT_EDGE, numberWidth, penAt } from "../view/drawing.ts";
import { FOOTER, Key, drawFooter, drawYesOrNo } from "../view/hints.ts";
import { beginPage, drawNote, drawRow, onOrOff, rowTop } from "../view/page.ts";
import { DIM, VALUE, WARNING } from "../view/palette.ts";
import { refill } from "../world/refill.ts";
import { resize, setLaws } from "../world/replacing.ts";
import { changeSize, wouldLoseCells } from "../world/resizing.ts";
import { retireStart } from "../world/starts.ts";
import { isWide, world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";

enum Row {
  Rule,
  Edges,
  Density,
  Size,
  AutoRefill,
}
const ROW_COUNT = 5;

/** Whether the change of worlds waits for the run's start to be backed up. */
let changeWaits = false;

export function enterWorldMenu(): void {
  changeWaits = false;
}

/** A random run is refilled in the other world, and any other takes its cells along. */
function changeWorld(): void {
  settings.wide = !isWide();
  if (world.random) {
    resize(settings.wide ? WIDE : NARROW);
    refill(true);
    overspend(FULL_FRAME);
  } else {
    changeSize();
  }
  navigation.popup = false;
  changeWaits = false;
  keepSettings();
}

export function updateWorldMenu(): void {
  if (changeWaits) {
    if (!isFrameFull()) changeWorld();
    return;
  }
  if (navigation.popup) {
    if (gb.buttons.pressed(BUTTON_A)) changeWorld();
    else if (gb.buttons.pressed(BUTTON_B)) navigation.popup = false;
    return;
  }
  if (leavesFor(Screen.Menu)) return;
  chooseRow(ROW_COUNT);
  const move = gb.buttons.pressed(BUTTON_A) ? 1 : sideways();
  if (move === 0) return;
  switch (navigation.row) {
    case Row.Rule:
      goTo(Screen.Rule);
      return;
    case Row.Edges:
      settings.edges = cycle(world.edges, move, EDGES_COUNT);
      setLaws(world.rule, settings.edges);
      break;
    case Row.Density:
      settings.density = cycle(settings.density, move, DENSITIES.length);
      break;
    case Row.Size:
      if (wouldLoseCells()) navigation.popup = true;
      else if (retireStart()) changeWaits = true;
      else changeWorld();
      tick();
      return;
    case Row.AutoRefill:
      settings.autoRefill = !settings.autoRefill;
      break;
  }
  keepSettings();
  tick();
}

function explainEdges(): void {
  if (world.edges === Edges.Torus) {
    drawNote(tr("Each edge joins", "Chaque bord touche"), tr("the opposite one", "le bord opposé"));
  } else if (world.edges === Edges.Walls) {
    drawNote(tr("Nothing lives", "Rien ne vit"), tr("beyond the edges", "au-delà des bords"));
  } else {
    drawNote(
      tr("Gliders and ships", "Les vaisseaux y"),
      tr("vanish at the edges", "disparaissent"),
    );
  }
}

function explainRow(): void {
  switch (navigation.row) {
    case Row.Rule:
      drawNote(ruleName(world.rule), "");
      penAt(Math.min(MARGIN, RIGHT_EDGE - ruleLength(world.rule) * LETTER_WIDTH), FOOTER - 6, DIM);
      printRule(world.rule);
      break;
    case Row.Edges:
      explainEdges();
      break;
    case Row.Size:
      if (isWide())
        drawNote(
          tr("A cell on every", "Une cellule sur"),
          tr("pixel of the screen", "chaque pixel"),
        );
      else
        drawNote(
          tr("The wide world has", "Le grand monde a"),
          tr("4 times the cells", "4 fois cette taille"),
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
        tr("Refills when only", "Remplit quand il ne"),
        tr("ash is left", "reste que la cendre"),
      );
      break;
  }
}

export function drawWorldMenu(): void {
  const chosen = navigation.row;
  const density = DENSITIES[settings.density];
  beginPage(tr("Rule and world", "Règle et monde"));
  drawRow(Row.Rule, chosen, tr("Rule", "Règle"), "→");
  drawRow(Row.Edges, chosen, tr("Edges", "Bords"), edgesName(world.edges));
  drawRow(Row.Density, chosen, tr("Density", "Densité"));
  penAt(RIGHT_EDGE - numberWidth(density) - LETTER_WIDTH, rowTop(Row.Density) + 1, VALUE);
  gb.display.print(`${density}%`);
  drawRow(Row.Size, chosen, tr("World", "Monde"), isWide() ? "160×128" : "80×64");
  drawRow(Row.AutoRefill, chosen, tr("Auto refill", "Remplir auto"), onOrOff(settings.autoRefill));
  if (navigation.popup) {
    drawNote(
      tr("Your board will not", "Votre grille sera"),
      tr("be kept. Go on?", "perdue. Continuer ?"),
      WARNING,
    );
    drawYesOrNo();
    return;
  }
  explainRow();
  drawFooter(chosen === Row.Rule ? Key.A : Key.Sideways, tr("Change", "Changer"));
}
