// The soup search's finds on the card. Each world has its own, since a soup's fate depends on it.

import { gb } from "gamebuino-ts";
import { ObjectKind } from "../census/apgcode.ts";
import {
  FINDS_A_LIST,
  List,
  NEXT_SOUP,
  finds,
  kindOfRarity,
  nameOfRarity,
  scoreOf,
  seedOf,
} from "../census/finds.ts";
import { NAMED_OBJECTS } from "../census/names.ts";
import { Edges } from "../engine/edges.ts";
import { CONWAY } from "../engine/rule.ts";
import { SOUP_COUNT, SYMMETRY_COUNT, numberOf, symmetryOf } from "../engine/sowing.ts";
import { isWide, world } from "../world/world.ts";
import { readBlob } from "./card.ts";
import { BlobState, FINDS_BLOCK, FINDS_BYTES, readWord, seal, writeWord } from "./format.ts";

const FINDS_AT = 16;

function block(): number {
  return FINDS_BLOCK + (isWide() ? 1 : 0);
}

function isSeed(seed: number): boolean {
  return seed >= 0 && numberOf(seed) < SOUP_COUNT && symmetryOf(seed) < SYMMETRY_COUNT;
}

function makeSense(): boolean {
  for (let rank = 0; rank < FINDS_A_LIST; rank++) {
    const rarity = scoreOf(List.Rarest, rank);
    if (!isSeed(seedOf(List.Longest, rank)) || !isSeed(seedOf(List.Rarest, rank))) return false;
    if (nameOfRarity(rarity) >= NAMED_OBJECTS.length || kindOfRarity(rarity) > ObjectKind.Spaceship)
      return false;
  }
  return finds[NEXT_SOUP] >= 0 && finds[NEXT_SOUP] < SOUP_COUNT;
}

/** Leaves no finds unless those on the card are good. */
export function loadFinds(): BlobState {
  const blob = new Uint8Array(FINDS_BYTES);
  const state = readBlob(block(), blob);
  for (let i = 0; i < finds.length; i++) finds[i] = readWord(blob, FINDS_AT + 4 * i);
  if (state === BlobState.Good && makeSense()) return state;
  finds.fill(0);
  return state === BlobState.Good ? BlobState.Damaged : state;
}

export function saveFinds(): void {
  const blob = new Uint8Array(FINDS_BYTES);
  for (let i = 0; i < finds.length; i++) writeWord(blob, FINDS_AT + 4 * i, finds[i]);
  seal(blob, CONWAY, Edges.Absorbing, world.size);
  gb.save.set(block(), blob);
}
