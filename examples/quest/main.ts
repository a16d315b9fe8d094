// Quest: fetch three coins for the smith's key. Left and right walk, A jumps and B talks.
// Land on a creature to be rid of it.
import { BUTTON_B, gb, LIGHTBLUE, WHITE } from "gamebuino-ts";
import { Bat, Frog, Hero, Slime, Villager } from "./actors.ts";
import type { Actor, Enemy } from "./actors.ts";
import { isTalking, say, updateDialogue } from "./dialogue.ts";
import { clearTile, drawLevel, LEVEL_HEIGHT, LEVEL_WIDTH, resetTiles } from "./level.ts";
import { spawns, Tile, tileAt } from "./level.ts";
import { playFanfare, startMusic } from "./music.ts";

/** By an object's class in the map. Any other is a villager, whose class names a script. */
const ENEMIES: Record<string, new (x: number, y: number) => Enemy> = {
  slime: Slime,
  bat: Bat,
  frog: Frog,
};
const SCRIPTS: Record<string, () => void> = { elder: talkToElder, smith: talkToSmith };
const PRICE_OF_KEY = 3;

export let hero: Hero;
export let actors: Actor[] = [];

function talkToElder(): void {
  say(
    { speaker: "Elder", text: "The bats stole our coins. Take three to the smith!" },
    { speaker: "Elder", text: `You have ${hero.count("coin")} so far.` },
  );
}

function talkToSmith(): void {
  if (hero.count("key") > 0) say({ speaker: "Smith", text: "I have only the one." });
  else if (hero.count("coin") < PRICE_OF_KEY) say({ text: "The smith ignores you." });
  else say({ speaker: "Smith", text: "Well done. Take this key.", onDone: winKey });
}

function winKey(): void {
  hero.inventory.delete("coin");
  hero.give("key");
  playFanfare();
}

function loadLevel(): void {
  resetTiles();
  hero = new Hero(8, 40);
  actors = spawns.map(({ type, x, y }) =>
    type in ENEMIES ? new ENEMIES[type](x, y) : new Villager(x, y, type),
  );
}

function update(): void {
  hero.update();
  for (const actor of [...actors]) {
    actor.update(hero);
    if (actor instanceof Villager) {
      if (hero.touches(actor, 12) && gb.buttons.pressed(BUTTON_B)) SCRIPTS[actor.script]();
    } else if (hero.touches(actor)) {
      if (!hero.isFalling) return loadLevel();
      actors.splice(actors.indexOf(actor), 1);
      hero.bounce();
    }
  }
  const tile = tileAt(hero.x + 4, hero.y + 4);
  if (tile === Tile.Coin) {
    clearTile(hero.x + 4, hero.y + 4);
    hero.give("coin");
    gb.sound.playOK();
  }
  if (tile === Tile.Spikes || hero.y > LEVEL_HEIGHT) loadLevel();
}

function draw(): void {
  const cameraX = Math.round(Math.max(0, Math.min(hero.x - 36, LEVEL_WIDTH - 80)));
  gb.display.clear(LIGHTBLUE);
  drawLevel(cameraX);
  for (const actor of [...actors, hero]) actor.draw(cameraX);
  const items = [...hero.inventory].map(([item, count]) => `${item} x${count}`);
  gb.display.setColor(WHITE);
  gb.display.print(1, 1, items.join(" "));
}

export function setup(): void {
  loadLevel();
  startMusic();
}

export function loop(): void {
  if (!isTalking()) update();
  draw();
  updateDialogue();
}
