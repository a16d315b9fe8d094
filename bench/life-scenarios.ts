// The inputs behind Life's figures.
import { DEFAULT_START, type Message, type RunInputs } from "../emulator/inputs.ts";
import { CONWAY, makeRule } from "../game/engine/rule.ts";
import { boardWords, buttonsOf, open } from "../test/game/support/script.ts";

function scenario(script: string, messages: Message[] = []): RunInputs {
  return { ...DEFAULT_START, seed: 42, buttons: Uint8Array.from(buttonsOf(script)), messages };
}

const namedRule = (place: number): string => `${open("world")} A RIGHT*${place} MENU`;
const DAY_AND_NIGHT = namedRule(2);
const REPLICATOR = namedRule(6);

/** Each calls the function of that name `calls` times, and no other rule step. */
export const STEPS = {
  stepConwayOnTorus: { inputs: scenario("100"), calls: 100 },
  stepConwayInWalls: { inputs: scenario(`${open("world")} DOWN A MENU:1 100`), calls: 100 },
  stepAnyRule: { inputs: scenario(`${DAY_AND_NIGHT} 99`), calls: 100 },
};

/**
 * Top speed on a soup that is still unsettled, so that each generation is also searched for a
 * period. The cost of a generation that is not shown is the cycles of the functions named here,
 * over `generations`.
 */
export const TOP_SPEED = {
  inputs: scenario(`${open("options")} LEFT*5 MENU 29`),
  generations: 30 * 24,
  functions: /^(updatePlay|runGenerations|advance|remember|step\w*|observe|hashOf|gbts::copy)$/,
};

/** A refills in the last frame. */
export const REFILL = scenario("9 A:1");

// Under B12345678/S every cell changes in every generation, given columns that alternate.
const EVERYTHING_CHANGES = makeRule(0x1fe, 0);
const stripes = (x: number): boolean => x % 2 === 0;
const full = (): boolean => true;
const ALL_SURVIVE = makeRule(0, 0x1ff);

/** Frame 1 loads a board from the desktop, which no console does: leave it out of the figures. */
function loaded(alive: (x: number) => boolean, rule: number, script: string): RunInputs {
  return scenario(`B ${script}`, [{ frame: 1, words: boardWords(alive, rule, false) }]);
}

const EVERYTHING_ON = `${open("options")} LEFT*5 DOWN A DOWN A A B UP*4 B`;
const ZOOMS = "MENU DOWN A 2 A 2 A";

/** The heaviest frames, but for the tutorial's refill. Count each from frame 2. */
export const HEAVY: Record<string, RunInputs> = {
  "top speed, with the graph": scenario(`${EVERYTHING_ON} 20 B B 80`),
  "top speed, every cell changing": loaded(stripes, EVERYTHING_CHANGES, `${EVERYTHING_ON} B 80`),
  "top speed, every cell ageing": loaded(full, ALL_SURVIVE, `${EVERYTHING_ON} B 80`),
  "a dense refill by itself": loaded(
    () => false,
    ALL_SURVIVE,
    `${EVERYTHING_ON} ${open("world")} UP A UP RIGHT*4 MENU B 77`,
  ),
  "stepping back": scenario(`${EVERYTHING_ON} 12 LEFT:40 30`),
  "stepping back, dense rule": scenario(`${EVERYTHING_ON} ${REPLICATOR} 8 LEFT:20 30`),
  "stepping back, full board": loaded(full, ALL_SURVIVE, "RIGHT*20 LEFT 40 LEFT*19 40"),
  "editor, full board": loaded(full, CONWAY, `${open("edit")} A ${ZOOMS} DOWN A DOWN A B B`),
  "library and stamping": loaded(
    full,
    CONWAY,
    `${open("patterns")} DOWN*3 A DOWN A A MENU A UP A A A UP A B A B MENU A A A 2`,
  ),
  "saving and loading": loaded(full, CONWAY, `${open("slots")} DOWN A A A UP A 2`),
  menus: scenario(`${open("help")} A A B UP*2 A A B UP A A RIGHT*4 MENU`),
};
