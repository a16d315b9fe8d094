import { ts } from "ts-morph";
import { expect, test } from "vitest";
import { parseWithTables, withShortTables } from "../../codegen/source/tables.ts";
import { parseModule } from "../../codegen/source/workspace.ts";
import { compileFiles } from "../support/compile-files.ts";

const ROW = "1, -2,0x1F , 0b11, /* a, ] */ 0.50, // b, 7]\n 0,";
const ITEMS = ROW.repeat(12);

function outline(node) {
  const children = [];
  ts.forEachChild(node, (child) => void children.push([child.parent === node, outline(child)]));
  const { kind, pos, end, flags, text, elements } = node;
  const list = elements && [elements.pos, elements.end, !!elements.hasTrailingComma];
  return { kind, pos, end, flags, text, source: node.getText(), list, children };
}

test.for([
  [`const a = [${ITEMS}];`, true],
  [`const a: readonly u8[] = [\n${ITEMS} 5 // end,\n];`, true],
  [`const a = { b: [[${ITEMS}], [${ITEMS}]] };`, true],
  [`f(new Int16Array([${ITEMS}]));`, true],
  [`const a = [${ITEMS}] as const;`, false],
  [`const a: Row = [${ITEMS}];`, false],
  [`const [a, b] = [${ITEMS}];`, false],
  [`const a = [${ITEMS} b];`, false],
  [`const a = [${ITEMS} 1e3];`, false],
  [`const a = [${ITEMS} 1 2];`, false],
  [`const a = \`[${ITEMS}]\`;`, false],
  [`const a = "[${"1, ".repeat(70)}]"; // [${"1, ".repeat(70)}]`, false],
])("a long table is parsed as TypeScript would, case %#", ([text, isShortened]) => {
  const [file, plain] = [parseWithTables("a.ts", text), parseModule("a.ts", text)];
  expect(outline(file)).toEqual(outline(plain));
  const size = () => JSON.stringify(outline(file)).length;
  expect(withShortTables(size) < size()).toBe(isShortened);
});

test("a wrong value deep in a table is still found", () => {
  const codesFor = (type, last) =>
    compileFiles({
      "main.ts": `import type { u8 } from "gamebuino-ts";
        const A: ${type} = [${"1, ".repeat(100)}${last}];
        export function loop(): void { console.log(A[0]); }`,
    }).diagnostics.map(({ code }) => code);
  expect(codesFor("(0 | 1)[]", "2")).toEqual(["TS2322"]);
  expect(codesFor("u8[]", "true")).toEqual(["TS2322"]);
  expect(codesFor("u8[]", "2")).toEqual([]);
});
