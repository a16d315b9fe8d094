// The kinds of fault behind test/fixtures/patterns/reported/: texts that hold more than one clean pattern.

import { describe, expect, test } from "vitest";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { formatRule } from "../../../game/tools/rule-text.ts";
import { GLIDER, GLIDER_RUNS as RUNS, refusalOf, ruleOf } from "./support.ts";

const HEADER = "x = 3, y = 3, rule = B3/S23";
const DRAWING = GLIDER.join("\n");

function outcome(text) {
  const { pattern, warnings } = readPattern(text);
  return [pattern.cells, formatRule(pattern.rule), warnings];
}

const warned = (mention) => [GLIDER, "B3/S23", [expect.stringContaining(mention)]];

test.for([
  // Fields that other programs add to the header.
  ...[
    "alpha = 0.5",
    "color = red",
    "color = #ff0000, zoom=-2.5e3",
    "color = 255,0,0",
    "color = [1, 2, 3], name = 'a, b = c!'",
    "name = my old boat, gen_count = 7",
    "author-2 = Bob",
    "note =",
  ].flatMap((fields) => [
    `${HEADER}, ${fields}\n${RUNS}`,
    `${HEADER}, ${fields} ${RUNS}`,
    `x = 3, y = 3, ${fields}, rule = B3/S23\n${RUNS}`,
  ]),
  `x = 3, y = 3, rule: B3/S23\n${RUNS}`,
  // States as markings.
  "x = 3, y = 3, rule = LifeSuper\nDpAN$2LW$IKU!",
  "x = 3, y = 3, rule = B3/S23Super\n.A$2.C$3O!",
  // dblife, MCell and Xlife.
  '! "glider" (cells 5 length 3 width 3 generation 0)\n1k1h@!\n.O\n2.O\n3O',
  "!Name: glider\n\n12.O\n13.O\n11.3O\n",
  ".O\n2.O\n3O",
  "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD 300x300\n#WRAP 0\n#D x = 1\n#L .B$..C$\n#L 2aAX",
  "#MCell 2.0\n#GAME Generations\n#RULE 23/\n#RULE 3/2\n#L .A$..A$3A",
  "#R 5 5\n1 0\n2 1\n#A\n5 7\n#R 6 7\n0 0\n1 0",
  "#P 0 0\n.O\n#P 2 1\nO\n#R 0 2\nOOO",
  // Other marks for a live cell.
  ".X.\n..X\nXXX",
  ".#.\n..#\n###",
  ".■.\n..■\n■■■",
  // Titles and prose.
  ...[
    "Glider",
    "Fox",
    "25P3H1V0.1",
    "1. A ship:",
    "3 3",
    "3\n3",
    "10x10",
    "#\n# glider\n#",
    "-----",
    "滑翔机",
  ].map((title) => `${title}\n${DRAWING}`),
  `${DRAWING}\n\nThanks`,
  `:glider: It was found in\n   1970.\n\t${GLIDER.join("\n\t")}`,
  `${HEADER}\n${RUNS}\n!Name: glider`,
  `${DRAWING}\nIt moves down and right.\nIts period is 4.`,
  `!Name: glider\n${DRAWING}\n\n! The end`,
  `**********\n**********\n${HEADER}\n${RUNS}\nIt cost $5, or 4$!`,
  ...[`"${RUNS}"`, `(${RUNS})`, `rle=${RUNS}`, `Try:${RUNS}`, `これ${RUNS}です`, `In 1970 ${RUNS}`],
  "[xq4_456](https://catagolue.example/object/xq4_456/b3s23)",
  "https://catagolue.example/object?apgcode=xq4_456&rule=b3s23#top",
  // Words that name no other rule.
  `#C It grows from 2x2 seeds, can move at 1/4 c, and is no maze in B3/S23.\n${RUNS}`,
  `#C The rule is 23/3, as on 3/4/1970.\n${RUNS}`,
  `#C Unlike in HighLife.\n${HEADER}\n${RUNS}`,
])("reads a glider, with no warning, in %j", (text) => {
  expect(outcome(text)).toEqual([GLIDER, "B3/S23", []]);
});

describe("a rule that only the prose names is quoted whole", () => {
  test.for([
    ["A ship in B2-a/S12, I think", "B2-a/S12"],
    ["b3s2-i34q", "b3s2-i34q"],
    ["Runs under S23/B36.", "S23/B36"],
    ["B2/S34H", "B2/S34H"],
    ["B2/S/C3", "B2/S/C3"],
    ["The rule is 23/36", "23/36"],
    ["rule 345/2/4", "345/2/4"],
    ["R5,C0,M1,S34..58,B34..45,NM.", "R5,C0,M1,S34..58,B34..45,NM"],
    ["A day & night rocket", "day & night"],
    ["DryLife's ship", "DryLife"],
    ["It works in Maze", "Maze"],
    ["moon (Seeds)", "Seeds"],
    ["for the 2x2 rule", "2x2"],
  ])("%s", ([prose, mention]) => {
    for (const text of [
      `#C ${prose}\nx = 3, y = 3\n${RUNS}`,
      `!${prose}\n${DRAWING}`,
      `${prose}\n\`\`\`\n${RUNS}\n\`\`\``,
      `#Life 1.06\n#D ${prose}\n1 0\n2 1\n0 2\n1 2\n2 2`,
    ]) {
      expect(outcome(text)).toEqual(warned(`mentions ${mention}.`));
    }
  });

  test("unless a rule is given", () => {
    expect(readPattern(`In HighLife: ${RUNS}`, { rule: ruleOf("HighLife") }).warnings).toEqual([]);
  });
});

describe("of several patterns the first is read, with a warning", () => {
  const gliders = [
    RUNS,
    `${HEADER}\n${RUNS}`,
    `${HEADER}\nbo$2bo$3o`,
    `!Name: glider\n${DRAWING}`,
    "#Life 1.05\n#P 0 0\n.*\n..*\n***",
    "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2",
    "[M2]\n.*$..*$***$",
    "#MCell 4.20\n#L .A$..A$3A",
  ];
  const blocks = [
    "#N block\nx = 2, y = 2, rule = B36/S23\n2o$2o!",
    "#Life 1.05\n#R 23/36\n#P 9 9\n**\n**",
    "#Life 1.06\n9 9",
    "[M2]\n**$**$",
    "#MCell 4.20\n#RULE 23/36\n#L 2A$2A",
    "!Name: block\n!Rule: B36/S23\nOO\nOO",
  ];
  test.for(gliders)("%j", (glider) => {
    for (const block of blocks)
      expect(outcome(`${glider}\n${block}`), block).toEqual(warned("several"));
  });

  test.for([
    `${RUNS} 2o$2o!`,
    `${HEADER}\n${RUNS}\nand\n2o$2o!`,
    `Glider\n${DRAWING}\n\nBlock\nOO\nOO`,
    `glider:\n${DRAWING}\nblock:\nOO\nOO`,
    `! glider\n${DRAWING}\n\n! block\nOO\nOO`,
    "xq4_456, xs4_33",
  ])("%j", (text) => {
    expect(outcome(text)).toEqual(warned("several"));
  });

  test("but RLE counts for more than a drawing above it", () => {
    expect(outcome(`OO\nOO\n\n${RUNS}`)).toEqual(warned("Only that on line 4"));
  });

  test("but a comment between rows may belong to one", () => {
    expect(outcome(".O.\n! the middle\n..O\nOOO")).toEqual(warned("line 2"));
  });
});

test.for(["\n\nThanks!", "\nI like it", " Have fun", "\n-- Bob", "\nTHANKS", "\n谢谢"])(
  "with no final !, %j does not become cells",
  (prose) => {
    expect(outcome(`${HEADER}\nbo$2bo$3o${prose}`)).toEqual(warned("prose"));
  },
);

test.for([
  "0O.",
  "000",
  ".0.",
  "1..",
  "8O.",
  "Q..",
  "xO.",
  "-O-",
  "---O",
  "ab.",
  "O O",
  "#O.",
  "1O",
])("the bad row %j is refused with its line, wherever it stands", (row) => {
  for (const place of [0, 1, 3]) {
    const text = `!Name: typo\n${GLIDER.toSpliced(place, 0, row).join("\n")}`;
    expect(refusalOf(text)?.message, text).toContain(`line ${place + 2}:`);
  }
});

test.for([
  ["2b?o\n$2bo$3o!", "syntax", "line 1"],
  ["#Life 1.05\n#I glider.l 0 0\n#P\n*", "syntax", "line 2"],
  ["#MCell 4.20\n#GAME Vote for Life\n#RULE 46789\n#L A", "rule", "Vote for Life"],
  ["#MCell 4.20\n#L .A$\n..A$3A", "syntax", "line 3"],
  ["#MCell 4.20\n#L .A?", "syntax", "line 2"],
  ["x = 1, y = 1, rule = LifeHistory\nM!", "syntax", "line 2"],
  ["x = 1, y = 1, rule = AntiLife\no!", "rule", "B0"],
  ["https://catagolue.example/object/xq4_153/b3s23-e", "rule", "b3s23-e"],
  ["https://catagolue.example/object/yl144_1_16_afb5/b3s23", "not-a-pattern", "downloaded"],
])("refuses %j", ([input, problem, mention]) => {
  expect(refusalOf(input)).toMatchObject({ problem, message: expect.stringContaining(mention) });
});

test("a JSON key that is not known is not passed over in silence", () => {
  expect(outcome(JSON.stringify({ CELLS: GLIDER, birth: [3, 6] }))).toEqual(warned('"birth"'));
});

test.for([
  ["Pedestrian Life", "B38/S23"],
  ["Move", "B368/S245"],
  ["34 Life", "B34/S34"],
  ["LongLife", "B345/S5"],
  ["2×2", "B36/S125"],
  ["Replicator 2", "B1357/S02468"],
  ["B36/23", "B36/S23"],
  ["23/36/2", "B36/S23"],
  ["3/2", "B2/S3"],
])("the rule %s is %s", ([name, digits]) => {
  expect(formatRule(ruleOf(name))).toBe(digits);
});
