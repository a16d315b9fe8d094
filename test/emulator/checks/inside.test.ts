import { SourceMap } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { PRIVATE_FIELDS, VARIABLES } from "../../../common/game.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { start } from "./support.ts";

test("a script gives each module's variables, with private and static fields", () => {
  const { exports } = start(
    `import { bump } from "./parts/count";
     class Ball { static made = 0; static #last = 5; #x = 7; y = 1; move(): void { this.#x += Ball.#last; } }
     const ball = new Ball(), [first, { second }] = [{ second: 1 }, { second: 2 }];
     export function loop(): void { bump(); ball.move(); Ball.made = first.second + second; }`,
    { "parts/count.ts": "let count = 10; export function bump(): void { count++; }" },
  ).run(2);
  const variables = exports[VARIABLES]!();
  expect(variables.map(({ module, name, isConstant }) => [module, name, isConstant])).toEqual([
    ["parts/count.ts", "count", false],
    ...["Ball", "ball", "first", "second"].map((name) => ["main.ts", name, true]),
  ]);
  const [count, Ball, ball] = variables.map(({ read }) => read() as never as Record<symbol, never>);
  const hidden = (value: object) => Reflect.get(value, PRIVATE_FIELDS).call(value);
  expect([count, { ...Ball }, hidden(Ball)]).toEqual([12, { made: 3 }, { "#last": 5 }]);
  expect([{ ...ball }, hidden(ball)]).toEqual([{ y: 1 }, { "#x": 17 }]);
});

test.each(["\n", "\r\n"])("the source map leads to each line and name, with %j", (lineEnd) => {
  const main = `import {
  table,
} from "./parts/table";

/** A comment. */
interface Point {
  x: number;
}
let total = 1001; const point: Point = { x: 1002 };

export function loop(): void {
  for (const each of table) {
    // Another.
    total +=
      each * 1003;
  }
  point.x = table[total & 1] + 1004;
  console.log(1005);
}`;
  const files = {
    "main.ts": main.replaceAll("\n", lineEnd),
    "parts/table.ts": "\n\nexport const table = [1, 1006]; // The end",
  };
  const folder = temporaryFolder(files);
  const script = compile(join(folder, "main.ts")).game!.script();
  const payload = script.sourceMap!();
  const map = new SourceMap(payload as never);
  const origin = (text: string) => {
    const before = script.code.slice(0, script.code.indexOf(text)).split("\n");
    return map.findEntry(before.length - 1, before.at(-1)!.length);
  };
  const places = [
    ["main.ts", 1001],
    ["main.ts", 1002],
    ["main.ts", 1003],
    ["main.ts", 1005],
    ["parts/table.ts", 1006],
  ] as const;
  for (const [file, number] of places) {
    const originalLine = files[file].split("\n").findIndex((line) => line.includes(`${number}`));
    expect(origin(`${number}`)).toMatchObject({ originalSource: join(folder, file), originalLine });
  }
  expect(origin("total")).toMatchObject({ name: "total" });
  expect(payload.sourcesContent).toEqual([files["parts/table.ts"], main]);
  expect(Object.keys(JSON.parse(JSON.stringify(script)))).not.toContain("sourceMap");
});
