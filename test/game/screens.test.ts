import { expect, test } from "vitest";
import { PATTERNS } from "../../game/library/patterns.generated.ts";
import { Screen } from "../../game/screens/navigation.ts";
import { Player } from "./support/player.ts";
import { open } from "./support/script.ts";
import { TOUR } from "./support/tour.ts";

/** The pieces of text that leave the screen or run into another. */
function misplaced(printed) {
  const boxes = printed
    .filter(({ text }) => text !== "")
    .map((piece) => ({ ...piece, end: piece.x + 4 * piece.text.length }));
  const overlap = (a, b) => a !== b && a.x < b.end && b.x < a.end && Math.abs(a.y - b.y) < 6;
  return boxes.filter(
    (box) =>
      box.x < 0 ||
      box.end > 80 ||
      box.y < 0 ||
      box.y + 6 > 64 ||
      boxes.some((other) => overlap(box, other)),
  );
}

const reached = new Set();

test.for(TOUR.filter(({ says }) => says))("$name fits the screen in both languages", (stop) => {
  const [english, french] = ["en", "fr"].map((language) => {
    const life = new Player({ language, ...stop.start });
    const printed = life.read(stop.script);
    reached.add(life.part("screens/navigation").navigation.screen);
    return printed;
  });
  expect(english.map(({ text }) => text).join("")).toContain(stop.says);
  expect(french).not.toEqual(english);
  expect(misplaced(english)).toEqual([]);
  expect(misplaced(french)).toEqual([]);
});

test("the tour has reached every screen", () => {
  expect(reached).toEqual(new Set(Object.values(Screen).filter(Number.isInteger)));
});

test.for(["en", "fr"])("every pattern's page fits in %s", (language) => {
  const life = new Player({ language }).play(open("patterns"));
  const card = () => ["A", "DOWN", "UP B", "RIGHT"].flatMap((keys) => misplaced(life.read(keys)));
  expect(PATTERNS.flatMap(card)).toEqual([]);
});

test.for([999_999, 99_999_999])(
  "generation %i fits beside a full board's population",
  (generation) => {
    const life = new Player().load(() => true);
    life.world.generation = generation;
    expect(life.says()).toContain(`${generation}P`);
    expect(misplaced(life.read())).toEqual([]);
  },
);

test("a run that fills the counter goes on as a new one", () => {
  const life = new Player().play("1");
  life.world.generation = 99_999_999;
  expect(life.play("1").world.generation).toBe(1);
});

test("other languages get English", () => {
  expect(new Player({ language: "de" }).says("MENU")).toContain("Edit cells");
});

test("hints come with each change of mode, and then leave the grid clear", () => {
  const life = new Player();
  for (const change of ["UP", "B", "B", "LEFT", "MENU B"]) {
    expect(life.says(`${change} 10`)).toContain("MENU");
    expect(life.play("80").says()).toBe("");
  }
});
