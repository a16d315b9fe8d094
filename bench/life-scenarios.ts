// The inputs behind Life's figures.
import { DEFAULT_START, type Message, type RunInputs } from "../emulator/inputs.ts";
import { NARROW, WIDE } from "../game/engine/board.ts";
import { Edges } from "../game/engine/edges.ts";
import { CONWAY, makeRule } from "../game/engine/rule.ts";
import { soup } from "../test/game/support/reference.ts";
import { boardWords, buttonsOf, open } from "../test/game/support/script.ts";

function scenario(script: string, messages: Message[] = []): RunInputs {
  return { ...DEFAULT_START, seed: 42, buttons: Uint8Array.from(buttonsOf(script)), messages };
}

const namedRule = (place: number): string => `${open("world")} A RIGHT*${place} MENU`;
const DAY_AND_NIGHT = namedRule(2);
const REPLICATOR = namedRule(6);

/** The wide world's random fill, from the frame after the grid opens. */
const WIDEN = `${open("world")} UP*2 A 1 MENU:1`;

/** Each calls the function of that name `calls` times, and no other rule step. */
export const STEPS = {
  stepConwayOnTorus: { inputs: scenario("100"), calls: 100 },
  stepConwayInWalls: { inputs: scenario(`${open("world")} DOWN A MENU:1 100`), calls: 100 },
  stepAnyRule: { inputs: scenario(`${DAY_AND_NIGHT} 99`), calls: 100 },
  stepWideConwayOnTorus: { inputs: scenario(`${WIDEN} 100`), calls: 100 },
  stepWideConwayInWalls: {
    inputs: scenario(`${open("world")} DOWN A DOWN*2 A 1 MENU:1 100`),
    calls: 100,
  },
};

/** Its last 100 frames are generations 1 to 100, and most have a line of hints over them. */
export const WIDE_FILL = scenario(`${WIDEN} 100`);

/**
 * Top speed on a soup that is still unsettled, so that each generation is also searched for a
 * period. The cost of a generation that is not shown is the cycles of the functions named here,
 * over `generations`.
 */
export const TOP_SPEED = {
  inputs: scenario(`${open("options")} LEFT*5 MENU:1 30`),
  generations: 30 * 24,
  functions:
    /^(updatePlay|runGenerations|advance|learn|remember|move|step\w*|observe|hashOf|watchForShip|followPattern)$/,
};

/** A refills in the last frame. */
export const REFILL = scenario("9 A:1");

// Under B12345678/S every cell changes in every generation, given columns that alternate.
const EVERYTHING_CHANGES = makeRule(0x1fe, 0);
const stripes = (x: number): boolean => x % 2 === 0;
const full = (): boolean => true;
const ALL_SURVIVE = makeRule(0, 0x1ff);

/** Frame 1 loads a board from the desktop, which no console does: leave it out of the figures. */
function loaded(
  alive: (x: number, y: number) => unknown,
  rule: number,
  script: string,
  size = NARROW,
  edges = Edges.Torus,
): RunInputs {
  return scenario(`B ${script}`, [{ frame: 1, words: boardWords(alive, rule, edges, size) }]);
}

const wide = (alive: Parameters<typeof loaded>[0], rule: number, script: string): RunInputs =>
  loaded(alive, rule, script, WIDE);

/** As many cells under the lines at the top as there is room to hide the ages of. */
const dotted = (x: number, y: number): boolean =>
  y > 42 && y < 100 ? true : (x + 3 * y) % 13 === 0;
const blocks = (x: number, y: number): boolean => x % 4 < 2 && y % 4 < 2;

const EVERYTHING_ON = `${open("options")} LEFT*5 DOWN A DOWN A A B UP*4 B`;
/** One generation after an edit that was never saved. */
const EDITED = `${open("edit")} A B RIGHT`;
const ZOOMS = "MENU DOWN A 2 A 2 A";

/** The heaviest frames, but for the tutorial's refill. Count each from frame 2. */
export const HEAVY: Record<string, RunInputs> = {
  "top speed, with the graph": scenario(`${EVERYTHING_ON} 9 B B 60`),
  "top speed, every cell changing": loaded(stripes, EVERYTHING_CHANGES, `${EVERYTHING_ON} B 60`),
  "top speed, every cell ageing": loaded(full, ALL_SURVIVE, `${EVERYTHING_ON} B 60`),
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
  "backing up a board": loaded(full, CONWAY, `${EDITED} ${open("world")} A RIGHT MENU 3`),
  menus: scenario(`${open("help")} A A B UP*2 A A B UP A A RIGHT*4 MENU`),
  "absorbing edges": loaded(soup(1, 0.4), CONWAY, `${EVERYTHING_ON} B 20`, NARROW, Edges.Absorbing),
  "zoomed and following": loaded(
    full,
    ALL_SURVIVE,
    `${EVERYTHING_ON} B ${open("look", "options")} MENU 4 A 4 B 4 B 4`,
  ),
  "the largest patterns' cards": scenario(`${open("patterns")} DOWN*2 LEFT:60 DOWN*2 LEFT:60`),
  census: loaded(soup(1, 0.3), CONWAY, `RIGHT*12 ${open("census")} 60 DOWN*3`),
  "soup search": scenario(`${open("soups")} DOWN LEFT UP A 60 B UP A A 2`),
  "wide: top speed, with the graph": scenario(
    `${EVERYTHING_ON} ${open("world", "options")} UP*2 A 1 MENU 20 B 4 B 9`,
  ),
  "wide: top speed, every cell ageing": wide(full, ALL_SURVIVE, `UP*4 B 9 RIGHT B UP 55 B 3`),
  "wide: hiding ages": wide(dotted, ALL_SURVIVE, `${EVERYTHING_ON} B 9 B 9 MENU B`),
  "wide: absorbing edges": loaded(
    soup(1, 0.4, WIDE),
    CONWAY,
    "UP*4 B UP 65",
    WIDE,
    Edges.Absorbing,
  ),
  "wide: refill and undo": wide(full, ALL_SURVIVE, `${EVERYTHING_ON} B 9 A 2 A 2 LEFT 30`),
  "wide: stepping back": scenario(`${WIDEN} UP*4 9 LEFT:20 9`),
  // Two gliders that never meet, and a pair of cells that dies at once.
  "seeking where a long period began": loaded(
    (x, y) =>
      ["OOO..........OOO.......OO", "O............O", ".O............O"][y - 9]?.[x - 9] === "O",
    CONWAY,
    "UP*4 B 90",
  ),
  "wide: zoomed and following": wide(
    full,
    ALL_SURVIVE,
    `${EVERYTHING_ON} B ${open("look", "options")} MENU 4 A 4 A A A 4 A B 4 B 4`,
  ),
  "wide: editor, full board": wide(
    full,
    CONWAY,
    `${open("edit")} A ${ZOOMS} 2 A DOWN A DOWN A B B`,
  ),
  "wide: the largest patterns": wide(
    full,
    CONWAY,
    `${open("patterns")} DOWN*3 LEFT A DOWN A 3 A 9 MENU UP A 3 A 3 B B MENU A A A 9`,
  ),
  "wide: saving and loading": wide(full, CONWAY, `${open("slots")} DOWN A 2 A A 2 UP A 4`),
  "wide: backing up during the largest stamp": wide(
    full,
    CONWAY,
    `${EDITED} 20 A 2 ${open("patterns")} DOWN*3 LEFT A DOWN A 3 A 9`,
  ),
  "wide: changing worlds": loaded(full, CONWAY, `${open("world")} UP*2 A 2 A 2 A 2 MENU 2`),
  "wide: census": wide(blocks, CONWAY, `RIGHT*2 ${open("census")} 60`),
  "wide: census of a fresh soup": scenario(`B ${WIDEN} RIGHT*2 ${open("census", "world")} 30`),
  "wide: soup search": scenario(`${WIDEN} ${open("soups", "world")} DOWN LEFT UP A 60 B`),
};
