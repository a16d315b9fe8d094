import { gb, BUTTON_B, BUTTON_MENU, type u8 } from "gamebuino-ts";
import { tick } from "../feedback.ts";
import { cycle, downwards } from "../input.ts";

export enum Screen {
  Play,
  Menu,
  Editor,
  Library,
  Stamp,
  World,
  Rule,
  Options,
  Slots,
  Help,
  ReplaceSettings,
  Look,
  Census,
  Soups,
  Search,
  Finds,
}

export interface Navigation {
  /** The `Screen` that is wanted. It opens before the frame is drawn. */
  screen: u8;
  /** The chosen row of the screen's list. */
  row: u8;
  /** Whether the screen has a small list or a question open. */
  popup: boolean;
}

export const navigation: Navigation = { screen: Screen.Play, row: 0, popup: false };

export function goTo(screen: Screen): void {
  navigation.screen = screen;
  navigation.row = 0;
  navigation.popup = false;
}

/** Moves through a list by the pad. */
export function chooseRow(count: number): void {
  const move = downwards();
  if (move === 0) return;
  navigation.row = cycle(navigation.row, move, count);
  tick();
}

/** B goes back one screen and MENU straight to the grid. Returns whether either was pressed. */
export function leavesFor(parent: Screen): boolean {
  if (gb.buttons.pressed(BUTTON_B)) goTo(parent);
  else if (gb.buttons.pressed(BUTTON_MENU)) goTo(Screen.Play);
  else return false;
  return true;
}
