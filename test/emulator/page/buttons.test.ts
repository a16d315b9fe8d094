import { expect, test } from "vitest";
import { Buttons, maskOf } from "../../../emulator/page/input/buttons.ts";

const A = maskOf("A");
const samples = (buttons, count) => Array.from({ length: count }, () => buttons.sample());

test("taps that fall between two frames all reach the game, apart", () => {
  const buttons = new Buttons();
  for (const mask of [A, 0, A, 0]) buttons.set("key", mask);
  expect(samples(buttons, 5)).toEqual([A, 0, A, 0, 0]);
});

test("a release and a new press between two frames is seen as both", () => {
  const buttons = new Buttons();
  buttons.set("key", A);
  buttons.sample();
  for (const mask of [0, A]) buttons.set("key", mask);
  expect(samples(buttons, 3)).toEqual([0, A, A]);
});

test("a button is down while any key holds it, and a repeating key is one press", () => {
  const buttons = new Buttons();
  for (const key of ["X", "X", "J"]) buttons.set(key, A);
  buttons.set("X", 0);
  expect(samples(buttons, 3)).toEqual([A, A, A]);
  buttons.releaseAll();
  expect(buttons.sample()).toBe(0);
});
