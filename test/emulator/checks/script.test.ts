import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { compile } from "../../../codegen/index.ts";
import { gameFromScript } from "../../../emulator/checks/load.ts";
import { TestConsole } from "../../../emulator/console/test-console.ts";
import { temporaryFolder } from "../../support/workspace.ts";
import { logOf, start } from "./support.ts";

test("modules run in JavaScript's order, and keep their own names", () => {
  const log = logOf(
    `import { k as first } from "./a"; import * as b from "./b"; import type { T } from "./types";
     const k: T = 3;
     function f(): number { const k = 4; return first * 100 + b.k * 10 + k; }
     console.log(f(), k, b.all.k);`,
    {
      "a.ts": 'import "./b"; export const k = 1; console.log("a");',
      "b.ts": 'export const k = 2; export * as all from "./c"; console.log("b");',
      "c.ts": "const five = 5; export { five as k };",
      "types.ts": 'export type T = number; console.log("never");',
    },
  );
  expect(log).toBe("b\na\n124 3 5");
});

test("default exports and re-exports resolve", () => {
  const log = logOf(
    `import twice, { Box, Kind, meta } from "./index"; import * as api from "gamebuino-ts";
     console.log(twice(new Box().v), Kind.B, meta.display.width(), api.gb.display.height());`,
    {
      "index.ts": `export { default } from "./twice"; export { default as Box } from "./box";
        export * from "./kind"; export { gb as meta } from "gamebuino-ts";`,
      "twice.ts": "export default /* function */ function (k: number) { return k * 2; }",
      "box.ts": "export default class { v = 21; }",
      "kind.ts": "export const enum Kind { A = 6, B }",
    },
  );
  expect(log).toBe("42 7 80 64");
});

test("a game may use the names that the checks would", () => {
  const log = logOf(
    `const $index = [5], $$index = 0, \\u0024\\u0024\\u0024held = 1, checks = 2, modules = 3;
     function f($$$$: number): number { let Math = 4; return $index[$$index] + Math + $$$$; }
     console.log(f(checks + modules + $$$held));`,
  );
  expect(log).toBe("15");
});

test("shorthands and patterns keep their keys when a top-level name changes", () => {
  const log = logOf(
    `const x = 1; const p = { x, inner: { list: [2, 3] } };
     const { x: y, inner: { list: [, z] } } = p; const { inner } = p;
     let a = 0; [a, p.x] = inner.list;
     console.log(y, z, a, p.x);`,
  );
  expect(log).toBe("1 3 2 3");
});

test("checks do not change how the text parses", () => {
  const log = logOf(`
    const g = [[1, 2]]
    let a = 1, b = 2
    g[0][1] = 5
    a++
    function f(p: boolean, q: boolean): boolean { return p !== q }
    console.log(f(a < b, b > g[0][0]), g[0][b++, 1], 2 * -a--)`);
  expect(log).toBe("true 5 -4");
});

test("fields are defined before parameter properties are set", () => {
  const log = logOf(`
    function say(k: number): number { console.log(k); return k; }
    class C { a = say(1); constructor(public b = 2) { say(this.b); } c = say(3); }
    new C();`);
  expect(log).toBe("1\n3\n2");
});

test("exports are live, and listed by file", () => {
  const game = start(
    `import { bump } from "./parts/count"; export let frames = 0;
     export function loop(): void { frames++; bump(); }`,
    { "parts/count.ts": "export let count = 10; export function bump(): void { count++; }" },
  );
  const { exports } = game.run(2);
  expect(exports.frames).toBe(2);
  expect(Object.keys(exports.modules)).toEqual(["parts/count.ts", "main.ts"]);
  exports.modules["parts/count.ts"].bump();
  expect(exports.modules["parts/count.ts"].count).toBe(13);
});

test("a script survives JSON, and each start is afresh", () => {
  const folder = temporaryFolder({
    "main.ts": "let k = 0; export function loop(): void { console.log(++k); }",
  });
  const script = compile(join(folder, "main.ts")).game!.script();
  const game = gameFromScript(JSON.parse(JSON.stringify(script)));
  const first = new TestConsole(game).run(2);
  expect(new TestConsole(game).run(1).lines).toEqual(["1"]);
  expect(first.run(1).lines).toEqual(["1", "2", "3"]);
});

test("the facade learns how wide a plain array's elements are", () => {
  const game = start(`
    const indexed: readonly u8[] = [2, 1, 1, 0, 0, 0xff, 1, 0x70];
    const direct: readonly u16[] = [1, 1, 1, 0, 0, 0, 0xf800];
    const images = [new Image(indexed), new Image(direct)];
    export function loop(): void {
      gb.display.drawImage(0, 0, images[0]);
      gb.display.drawImage(5, 0, images[1]);
    }`).run(1);
  expect([game.pixel(0, 0), game.pixel(5, 0)]).toEqual([0xffff, 0xf800]);
});

test("a limit in seconds stops a slow frame at its loop, but a pause of the clock does not", () => {
  const folder = temporaryFolder({
    "main.ts": "export function loop(): void {\n  for (let i = 0; i < 350000; i++) {}\n}",
  });
  const script = compile(join(folder, "main.ts")).game!.script();
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 3_600_000));
  onTestFinished(() => clock.mockRestore());
  expect(new TestConsole(gameFromScript(script, 3)).run(5).frame).toBe(5);
  expect(() => new TestConsole(gameFromScript(script, 1)).run(1)).toThrow(
    /main\.ts:2:3: the frame has not ended after 1 second/,
  );
});

test("a function in a block or a clause is seen there, and only there", () => {
  const log = logOf(`
    function name(): string { return "top"; }
    function f(k: number): void {
      { function name(): string { return "block"; } console.log(name()); }
      switch (k) { case 0: function name(): string { return "clause"; } break; default: console.log(name()); }
      console.log(name());
    }
    f(1);`);
  expect(log).toBe("block\nclause\ntop");
});

test("defaults and rests see the parts that come before them", () => {
  const log = logOf(`
    function f({ a, b = a + 1, ...rest }: { a: number; b?: number; c: number }, d = b * 2): void {
      const [first, second = first + d, ...others] = [rest.c] as number[];
      console.log(a, b, d, second, others.length);
    }
    f({ a: 1, c: 5 });`);
  expect(log).toBe("1 2 4 9 0");
});

test("a checked assignment evaluates its target once", () => {
  const log = logOf(`
    class C { n = 2; m: number | undefined = undefined; }
    const c = new C(); let calls = 0;
    function get(): C { calls++; return c; }
    console.log(get().n++, ++get().n, (get().n **= 2), (get().m ??= 5), (get().m ??= 6), calls);`);
  expect(log).toBe("2 4 16 5 5 5");
});

test("sort asks its callback what V8 asks for a short array, and keeps equal items in order", () => {
  const items = [5, 3, 1, 8, 3, 9, 2, 7, 1, 6];
  const asked: string[] = [];
  const sorted = items.toSorted((a, b) => (asked.push(`${a} ${b}`), (a >> 1) - (b >> 1)));
  const log = logOf(`let items = [${items}];
    console.log(items.sort((a, b) => { console.log(a, b); return (a >> 1) - (b >> 1); }).join());`);
  expect(log).toBe([...asked, sorted.join()].join("\n"));
});

test("Math.random follows the seed", () => {
  const log = logOf(`import { randomSeed } from "gamebuino-ts";
    export function loop(): void {
      randomSeed(7); const first = Math.random();
      randomSeed(7); console.log(first === Math.random(), first === Math.random());
    }`);
  expect(log).toBe("true false");
});
