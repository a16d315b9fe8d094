// Named rules, and a switch for each number of neighbours. The rule takes effect on leaving, so
// looking through the list and coming back to the same rule does not end the run.

import { gb, BLACK, BUTTON_A, WHITE, type u8 } from "gamebuino-ts";
import { WIDTH } from "../engine/board.ts";
import { SURVIVAL_SHIFT, type Rule } from "../engine/rule.ts";
import { tick } from "../feedback.ts";
import { cycle, sideways } from "../input.ts";
import { tr } from "../language.ts";
import { NAMED_RULES, findRule, ruleName } from "../library/rules.ts";
import { NO_RULE, settings } from "../settings.ts";
import { keepSettings } from "../storage/card.ts";
import {
  LEFT_ARROW,
  LINE_HEIGHT,
  RIGHT_ARROW,
  drawIcon,
  fillBox,
  penAt,
  printAt,
  printCentred,
} from "../view/drawing.ts";
import { FOOTER, Key, leftHint, rightHint } from "../view/hints.ts";
import { beginPage } from "../view/page.ts";
import { DIM, FAINT, HIGHLIGHT, KEY, VALUE } from "../view/palette.ts";
import { setLaws } from "../world/replacing.ts";
import { world } from "../world/world.ts";
import { Screen, chooseRow, leavesFor, navigation } from "./navigation.ts";

enum Row {
  Name,
  Birth,
  Survival,
}
const ROW_COUNT = 3;

const COUNTS = 9;
const SWITCH_PITCH = 8;
const SWITCHES_LEFT = 4;

let draft: Rule = 0;
let neighbours: u8 = 3;

export function enterRuleEditor(): void {
  draft = world.rule;
  neighbours = 3;
}

/** Birth with no neighbours would fill the world at once, and is left out. */
function leastCount(row: number): number {
  return row === Row.Birth ? 1 : 0;
}

function bitFor(row: number, count: number): number {
  return 1 << (row === Row.Birth ? count : SURVIVAL_SHIFT + count);
}

function choose(rule: Rule): void {
  draft = rule;
  settings.rule = rule;
  keepSettings();
}

function flip(bit: number): void {
  if (findRule(draft ^ bit) < 0) settings.ownRule = draft ^ bit;
  choose(draft ^ bit);
}

/** After the named rules come the player's own, and one that a board has brought: or `NO_RULE`. */
function listedRule(place: number): Rule {
  if (place < NAMED_RULES.length) return NAMED_RULES[place].rule;
  if (place === NAMED_RULES.length) return settings.ownRule;
  return findRule(world.rule) < 0 && world.rule !== settings.ownRule ? world.rule : NO_RULE;
}

function browse(move: number): void {
  if (settings.ownRule === NO_RULE && findRule(draft) < 0) settings.ownRule = draft;
  let place = findRule(draft);
  if (place < 0) place = NAMED_RULES.length + (draft === settings.ownRule ? 0 : 1);
  do place = cycle(place, move, NAMED_RULES.length + 2);
  while (listedRule(place) === NO_RULE);
  choose(listedRule(place));
}

export function updateRuleEditor(): void {
  if (leavesFor(Screen.World)) {
    setLaws(draft, world.edges);
    return;
  }
  chooseRow(ROW_COUNT);
  const move = sideways();
  if (move !== 0) tick();
  if (navigation.row === Row.Name) {
    if (move !== 0) browse(move);
    return;
  }
  const least = leastCount(navigation.row);
  neighbours = least + cycle(Math.max(0, neighbours - least), move, COUNTS - least);
  if (gb.buttons.pressed(BUTTON_A)) flip(bitFor(navigation.row, neighbours));
}

function drawSwitches(row: number, top: number, label: string): void {
  printAt(2, top, label, DIM);
  const y = top + LINE_HEIGHT + 1;
  for (let count = leastCount(row); count < COUNTS; count++) {
    const x = SWITCHES_LEFT + count * SWITCH_PITCH;
    const on = (draft & bitFor(row, count)) !== 0;
    if (navigation.row === row && count === neighbours) fillBox(x - 1, y - 1, 9, 9, WHITE);
    fillBox(x, y, 7, 7, on ? VALUE : FAINT);
    penAt(x + 2, y + 1, on ? BLACK : DIM);
    gb.display.print(count);
  }
}

export function drawRuleEditor(): void {
  const onName = navigation.row === Row.Name;
  beginPage(tr("Rule", "Règle"));
  if (onName) fillBox(0, 9, WIDTH, LINE_HEIGHT, HIGHLIGHT);
  drawIcon(0, 10, LEFT_ARROW, onName ? KEY : DIM);
  drawIcon(WIDTH - 3, 10, RIGHT_ARROW, onName ? KEY : DIM);
  printCentred(10, ruleName(draft), WHITE);
  drawSwitches(Row.Birth, 19, tr("Birth neighbours", "Voisines : naitre"));
  drawSwitches(Row.Survival, 38, tr("Survival neighbours", "Voisines : survivre"));
  if (onName) leftHint(FOOTER, Key.Upright, tr("Edit", "Modifier"));
  else leftHint(FOOTER, Key.A, tr("Switch", "Basculer"));
  rightHint(FOOTER, Key.B, tr("Done", "Fini"));
}
