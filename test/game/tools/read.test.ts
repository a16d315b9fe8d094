import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { MAX_FILE_BYTES } from "../../../game/tools/formats/limits.ts";
import { readPattern } from "../../../game/tools/formats/read.ts";
import { observe } from "../../../game/tools/study/behaviour.ts";
import { formatRule } from "../../../game/tools/rule-text.ts";
import { GLIDER, GLIDER_RUNS as RUNS, KNOWN, refusalOf, ruleOf } from "./support.ts";

const HEADER = "x = 3, y = 3, rule = B36/S23";
const FILE = `${HEADER}\n${RUNS}\n`;

describe("a HighLife glider is read, without a warning, from", () => {
  test.for(
    Object.entries({
      "UTF-16 BE": Buffer.from(`\uFEFF${FILE}`, "utf16le").swap16(),
      gzip: gzipSync(FILE),
      "a DOS file": `${HEADER}\r\nbo$2bo$3o\r\n\x1A`,
      "a padded file": `${FILE}\0\0\0`,
      "unseen characters": FILE.replaceAll(" ", "\u00A0").replace("$", "$\u200B"),
      "a terminal": `\x1B[1;32m#r 23/36\x1B[0m\x1B[K\nx = 3, y = 3\n\x1B[32m${RUNS}\x1B[m`,
      "JSON with nulls": JSON.stringify({
        rule: "B36/S23",
        name: null,
        edges: null,
        cells: GLIDER,
      }),
      "a quoted mail": `> ${HEADER}\n> > ${RUNS}`,
      "a tilde fence": `~~~\n${FILE}~~~`,
      "a fence with no final !": `\`\`\`\n${HEADER}\nbo$2bo$3o\n\`\`\`\nThanks`,
      "a fence on one line": `\`\`\`${HEADER} ${RUNS}\`\`\``,
      "an open fence": `\`\`\`text\n${FILE}`,
      "the second fence": `\`\`\`sh\nls -l\n\`\`\`\n\`\`\`\n${FILE}\`\`\``,
      "inline code": `Try \`${HEADER} ${RUNS}\` today`,
      "a viewer script": `[CODE]${FILE}#C [[ ZOOM 8 ]][/CODE] 3o!`,
      "a page's pre": `<!DOCTYPE html>\n<p>Look</p><pre class="rle"><code>${FILE}</code></pre>`,
      "a forum's button": `Code: Select all${FILE}`,
      "joined comments": `#N Glider #C Small. ${HEADER} ${RUNS}`,
      "prose about a place": `It starts at x = 3, y = 5 or so.\n${FILE}`,
      "a broken header": `x = 3\ny = 3,\nrule = B36 / S23,\n${RUNS}`,
      "extra fields": `x = 3, y = 3, h = -1, rule = b36s23, v = 2\n${RUNS}`,
      "an old rule line": `#r 23/36\nx = 3, y = 3\n${RUNS}`,
      "a late rule line": `x = 3, y = 3\n#r 23/36\n${RUNS}`,
      "a comment in the body": `${HEADER}\nbo$\n#C 3o\n2bo$3o!`,
      "far from the origin": `${HEADER}\n2000000000$999999bo$1000000bo$999998b3o!`,
      "plaintext with a rule": "!Rule: HighLife\n.o\n..o\nooo",
      "Life 1.05 with blank lines": "#Life 1.05\n#R B36/S23\n#P 5 5\n.*\n\n..*\n***",
      "Life 1.05 with no first line": "#R 23/36\n#P 0 0\n.*\n..*\n#P 0 2\n***",
      "Life 1.06 with no first line": "#R 23/36\n+1 0\n2,1\n0 2\n1 2\n2 2",
      "a lone Macrocell leaf": "[M2]\n#R B36/S23\n.*$..*$***$",
      "a Catagolue address": "https://catagolue.example/object/xq4_456/b36s23",
      JSON: JSON.stringify({ rule: "B36/S23", cells: ["....", ...GLIDER] }),
    }),
  )("%s", ([, input]) => {
    const { pattern, warnings } = readPattern(input);
    expect([pattern.cells, formatRule(pattern.rule), warnings]).toEqual([GLIDER, "B36/S23", []]);
  });
});

test.for([
  `Try this: ${RUNS}`,
  `A glider ${RUNS} Enjoy!`,
  `A glider\n${RUNS}`,
  "bo\n$2bo$3o",
  ".A$2.A$3A!",
  `#C x = 1, y = 1\n${RUNS}`,
  "My glider\n\n.O.\n..O\nOOO\n\n",
  "# Title\n```\n.O.\n..O\nOOO\n```",
  "!x = 3, y = 3 2bo$!\n.O.\n..O\nOOO\n!",
])("reads the glider in %j", (text) => {
  expect(readPattern(text).pattern.cells).toEqual(GLIDER);
});

test.for([
  [
    "B3/S23",
    ["b3s23", "S23/B3", "s23b3", "23/3", "Life", "Conway's Life", "B3_S32", "LifeHistory"],
  ],
  ["B2/S", ["b2s", "/2", "B2", "Seeds"]],
  ["B3/S45678", ["Coral"]],
  ["B4678/S35678", ["anneal"]],
  ["B/S012345678", ["012345678/", "S012345678"]],
  ["B3678/S34678", ["Day & Night", "DayAndNight"]],
  ["B3/S012345678", ["Life without Death"]],
  ["B36/S125", ["2x2"]],
])("knows the spellings of %s, even before a body", ([rule, spellings]) => {
  for (const spelling of spellings) {
    const { pattern } = readPattern(`x = 3, y = 1, rule = ${spelling} 3o!`);
    expect([formatRule(pattern.rule), pattern.cells], spelling).toEqual([rule, ["OOO"]]);
  }
});

test.for([
  ["B03/S23", "B0"],
  ["B39/S23", "a 9"],
  ["B3/S23V", "four neighbours"],
  ["B2/S/C3", "Generations"],
  ["R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"],
  ["MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogG", "MAP"],
  ["Life on the edge", "not known"],
  ["constructor", "not known"],
  ["B3/S23:X5", "not known"],
])("refuses the rule %s by name", ([rule, reason]) => {
  const { problem, message } = refusalOf(`x = 3, y = 3, rule = ${rule}\n${RUNS}`);
  expect(problem).toBe("rule");
  expect(message).toContain(`"${rule}"`);
  expect(message).toContain(reason);
});

test.for([
  ["Hello, Bob!", "not-a-pattern", "Hello"],
  ["1,2,3\n4,5,6", "not-a-pattern", "1,2,3"],
  [`PK\x03\x04\n${FILE}`, "not-a-pattern", "zip"],
  [`local g = golly()\n${RUNS}`, "not-a-pattern", "script"],
  ["\x89PNG\r\n\x1A\n\0\0\0\rIHDR bo$o", "not-a-pattern", "binary"],
  [gzipSync(FILE).subarray(0, 20), "not-a-pattern", "gzip"],
  ["#N Name\n", "empty", "comments"],
  [HEADER, "empty", "no cells"],
  [`${HEADER}\nbo$\n2b?o!`, "syntax", "line 3"],
  [`${HEADER}\nbo$2`, "syntax", "stops after the count 2"],
  [`${HEADER}\nbo$0o!`, "run-count", "line 2"],
  [`${HEADER}\no128$o!`, "too-large", "1x129"],
  ["!Name: G\n.O.\n..X", "syntax", "line 3"],
  ["!Name: G\n###\n.O.", "syntax", "line 2"],
  ["text\n```\n#Life 1.05\n#P 1\n*\n```", "syntax", "line 4"],
  ["#Life 1.06\n0 0\n9007199254740993 0", "too-large", "9007199254740993"],
  ["[M2]\n1 0 1 0 0", "rule", "multi-state"],
  ["[M2]\n*$\n4 2 0 0 0", "syntax", "line 3"],
  ["[M2]\n*$\n5 1 0 0 0", "syntax", "line 3"],
  ["[M2]\n.........*$", "syntax", "line 2"],
  ["[M2]\n999999999 0 0 0 0", "too-large", "999999999"],
  ["xp2_7y", "syntax", "xp2_7y"],
  ["xs8_33yzyzyzyzy033", "too-large", "164x2"],
  ['{"cells": [1]}', "syntax", "cells"],
])("refuses %j", ([input, problem, mention]) => {
  expect(refusalOf(input)).toMatchObject({ problem, message: expect.stringContaining(mention) });
});

test.for([
  [`${HEADER}\nbo$2bo`, "2 of 3 rows"],
  [`${HEADER}\nbo$2bo$3o\nThanks`, "Line 3"],
  [FILE + FILE, "several"],
  [`[code]${FILE}[/code]\n[code]${FILE}[/code]`, "several"],
  [`In B36/S23, try:\n${RUNS}`, "mentions B36/S23"],
  [" *\n  *\n***", "Blanks"],
  ["xs5_33", "4 cells"],
  [`#CXRLE Pos=38,0\n${HEADER}:T80,64\n${RUNS}`, "(78, 32)"],
  [`${HEADER}:T80+1,64\n${RUNS}`, "T80+1,64"],
])("warns about %j", ([text, mention]) => {
  const { warnings, pattern } = readPattern(text);
  expect(warnings).toEqual([expect.stringContaining(mention)]);
  expect(pattern.position).toBeUndefined();
});

test("reads names in UTF-8 and in Windows-1252", () => {
  for (const encoding of ["utf8", "latin1"]) {
    expect(readPattern(Buffer.from(`#N Été\n${FILE}`, encoding)).pattern.name).toBe("Été");
  }
});

test.for(KNOWN.filter(({ apgcode }) => apgcode))("the apgcode of $name has its period", (known) => {
  const { pattern } = readPattern(known.apgcode);
  expect(observe({ ...pattern, rule: ruleOf(known.rule) })).toMatchObject({
    kind: known.kind,
    period: known.period,
  });
});

describe("limits", () => {
  const tower = (levels, node) =>
    [
      "[M2]",
      ".*$..*$***$",
      ...Array.from({ length: levels }, (_, n) => `${n + 4} ${node(n + 1)}`),
    ].join("\n");

  test("a small pattern is found in a root of side 2^500", () => {
    expect(readPattern(tower(497, (below) => `0 0 0 ${below}`)).pattern.cells).toEqual(GLIDER);
  });

  test("4^60 gliders are measured without being expanded", () => {
    const error = refusalOf(tower(60, (below) => `${below} `.repeat(4)));
    expect(error.message).toContain(`${2n ** 63n - 5n}x${2n ** 63n - 5n}`);
  });

  test("a file may reach the size limit, but not pass it, packed or not", () => {
    const padded = (bytes) => Buffer.from(FILE.padEnd(bytes));
    expect(readPattern(padded(MAX_FILE_BYTES)).pattern.cells).toEqual(GLIDER);
    for (const file of [padded(MAX_FILE_BYTES + 1), gzipSync(padded(MAX_FILE_BYTES + 1))]) {
      expect(refusalOf(file).message).toContain("4 MiB");
    }
    expect(refusalOf(FILE + "\n".repeat(200_000)).message).toContain("200000 lines");
  });

  // A quadratic search would take minutes over each of these.
  test.for([
    "| ",
    "x = 3| ",
    "x=1,y=1,rule=| a",
    "|b1",
    "|1",
    "|x",
    "|`",
    "|<pre ",
    "xs|1",
    "[M2]\n|1 ",
    "#Life 1.06\n1| ",
    "|2.",
    "|ab",
    "|o1",
    "x=1,y=1,a=|1",
    "x=1,y=1\n|ab",
  ])("a megabyte of %j gets a short refusal", (recipe) => {
    const [start, unit] = recipe.split("|");
    const error = refusalOf(`${start}${unit.repeat(1e6 / unit.length)}?`);
    expect(error.problem).toBeDefined();
    expect(error.message.length).toBeLessThan(250);
  });
});

test("broken JSON is refused with its line", () => {
  expect(refusalOf('{\n  "cells": ["O"]\n  "name": "dot"\n}').message).toContain("at line 3");
});
