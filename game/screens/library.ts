// The patterns, one at a time: up and down go by kind, left and right through them all.

import { gb, BUTTON_A, BUTTON_B, WHITE } from "gamebuino-ts";
import { WIDE, WIDTH } from "../engine/board.ts";
import type { Edges } from "../engine/edges.ts";
import { makeRule, type Rule } from "../engine/rule.ts";
import { buzz, tick } from "../feedback.ts";
import { cycle, downwards, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { choice, chosenPattern, fitsTheWorld, straighten } from "../library/choice.ts";
import { PATTERNS } from "../library/patterns.generated.ts";
import { edgesName, ruleLabel, ruleName } from "../library/rules.ts";
import { drawCard, drawPreview, printPair } from "../view/card.ts";
import {
  LINE_HEIGHT,
  MARGIN,
  UPRIGHT_ARROWS,
  drawIcon,
  printAt,
  printCentred,
} from "../view/drawing.ts";
import { FOOTER, Key, drawFooter } from "../view/hints.ts";
import { beginPage, drawPopupRow } from "../view/page.ts";
import { KEY, VALUE, WARNING } from "../view/palette.ts";
import { Origin, isWide, world } from "../world/world.ts";
import { Screen, chooseRow, goTo, leavesFor, navigation } from "./navigation.ts";
import { startFrom } from "./replacing.ts";

enum Use {
  Alone,
  Stamp,
}
const USE_COUNT = 2;

/** In the order of `PatternKind`. */
const KIND_NAMES: readonly (readonly string[])[] = [
  ["Still lifes", "Stables"],
  ["Oscillators", "Oscillateurs"],
  ["Spaceships", "Vaisseaux"],
  ["Guns", "Canons"],
  ["Puffers", "Puffeurs"],
  ["Reflectors", "Réflecteurs"],
  ["Methuselahs", "Mathusalems"],
  ["Replicators", "Réplicateurs"],
  ["Others", "Autres"],
];

function firstOfKind(index: number): number {
  let first = index;
  while (first > 0 && PATTERNS[first - 1].kind === PATTERNS[index].kind) first--;
  return first;
}

function lastOfKind(index: number): number {
  let last = index;
  while (last < PATTERNS.length - 1 && PATTERNS[last + 1].kind === PATTERNS[index].kind) last++;
  return last;
}

function browse(): void {
  const across = sideways();
  const down = downwards();
  if (across !== 0 || down !== 0) tick();
  choice.index = cycle(choice.index, across, PATTERNS.length);
  if (down === 0) return;
  const end = down > 0 ? lastOfKind(choice.index) : firstOfKind(choice.index);
  choice.index = firstOfKind(cycle(end, down, PATTERNS.length));
}

function startsWide(): boolean {
  return chosenPattern().wide || isWide();
}

function ruleAlone(): Rule {
  return makeRule(chosenPattern().birth, chosenPattern().survival);
}

function edgesAlone(): Edges {
  return startsWide() ? chosenPattern().wideEdges : chosenPattern().edges;
}

function startAlone(): void {
  startFrom(
    Origin.Pattern,
    choice.index,
    startsWide() ? WIDE : world.size,
    ruleAlone(),
    edgesAlone(),
  );
}

export function enterLibrary(): void {
  straighten();
}

export function updateLibrary(): void {
  if (navigation.popup && gb.buttons.pressed(BUTTON_B)) {
    navigation.popup = false;
  } else if (leavesFor(Screen.Menu)) {
    return;
  } else if (!navigation.popup) {
    browse();
    navigation.popup = gb.buttons.pressed(BUTTON_A);
  } else if (!gb.buttons.pressed(BUTTON_A)) {
    chooseRow(USE_COUNT);
  } else if (navigation.row === Use.Alone) {
    startAlone();
  } else if (fitsTheWorld()) {
    goTo(Screen.Stamp);
  } else {
    buzz();
  }
}

/** Says, upwards from the list, what the chosen use would change. Returns the top of it all. */
function drawConsequences(): number {
  let y = FOOTER - USE_COUNT * LINE_HEIGHT;
  if (navigation.row === Use.Stamp) {
    if (fitsTheWorld()) return y;
    printAt(MARGIN, y - 6, tr("Needs world 160×128", "Il faut le 160×128"), WARNING);
    return y - 7;
  }
  if (edgesAlone() !== world.edges) {
    printAt(MARGIN, (y -= 6), tr("Edges: ", "Bords : "), WARNING);
    gb.display.print(edgesName(edgesAlone()));
  }
  if (startsWide() !== isWide())
    printAt(MARGIN, (y -= 6), tr("World: 160×128", "Monde : 160×128"), WARNING);
  if (ruleAlone() !== world.rule) {
    printAt(MARGIN, (y -= 6), ruleLabel(ruleAlone()), WARNING);
    gb.display.print(ruleName(ruleAlone()));
  }
  return y - 1;
}

function drawUse(use: Use, label: string): void {
  drawPopupRow(use, USE_COUNT, navigation.row, label, WIDTH);
}

export function drawLibrary(): void {
  const pattern = chosenPattern();
  const first = firstOfKind(choice.index);
  const count = lastOfKind(choice.index) - first + 1;
  beginPage("");
  drawIcon(0, 1, UPRIGHT_ARROWS, KEY);
  printAt(6, 1, tr(KIND_NAMES[pattern.kind][0], KIND_NAMES[pattern.kind][1]), VALUE);
  if (count < 100) printPair(1, choice.index - first + 1, "/", count);
  printCentred(
    9,
    pattern.frenchName === "" ? pattern.name : tr(pattern.name, pattern.frenchName),
    WHITE,
  );
  if (navigation.popup) {
    drawPreview(drawConsequences());
    drawUse(Use.Alone, tr("Start it alone", "Le lancer seul"));
    drawUse(Use.Stamp, tr("Stamp on the grid", "Poser sur la grille"));
  } else {
    drawCard();
  }
  drawFooter(Key.A, tr("Choose", "Choisir"));
}
