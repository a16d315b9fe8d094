import { BROWN } from "gamebuino-ts";
import { compileGame } from "gamebuino-ts/testing";
import { expect, test } from "vitest";

// Each call of powerOn gives a fresh console, which runs only when the test tells it to.
const powerOn = compileGame<typeof import("./main.ts")>("main.ts");

test("the basket follows the pad, up to the edge", () => {
  const game = powerOn().run(30, "LEFT");
  expect(game.exports.basket.x).toBe(0);
  expect(game.pixel(0, 60)).toBe(BROWN);
});

test("a caught star scores, and the best score outlives the power", () => {
  const game = powerOn();
  const { basket, stars, player } = game.exports;
  stars[0].x = basket.x;
  game.runUntil(() => player.lives === 0);
  expect(player.score).toBeGreaterThan(0);
  expect(powerOn({ save: game.save }).exports.player.best).toBe(player.score);
});

test("A starts a new round once the lives are gone", () => {
  const game = powerOn({ seed: 42 });
  const { player } = game.exports;
  game.runUntil(() => player.lives === 0).press("A");
  expect(player.lives).toBeGreaterThan(0);
});
