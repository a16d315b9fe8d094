import { expect, test } from "vitest";
import { compileFiles } from "../../support/compile-files.ts";
import { gameOf, gamePart } from "./support.ts";

const PRELUDE = `
  import { gb, type u8 } from "gamebuino-ts";
  const ints = new Int32Array(4);
  const words = new Uint32Array(4);
  const bytes = new Uint8Array(4);
  let a = ints[0], b = ints[1], u = words[0];
  function f(): number { return a++; }
  function fill(): void { ints[0] = ints[1] = gb.save.get(0); words[0] = ints[0]; bytes[0] = ints[0]; }
`;

/** The C++ for some statements, on one line. */
function translated(statements: string) {
  const text = gamePart(`${PRELUDE} fill(); export function loop(): void { ${statements} }`);
  return /void loop\(\) \{\n([^]*?)\n\}/.exec(text)![1].trim().replace(/\n\s*/g, " ");
}

test.each([
  ["a = a + b * 2;", "a = a + b * 2;"],
  ["a = (a + b) * 2;", "a = (a + b) * 2;"],
  ["a += b;", "a += b;"],
  ["a = (a + b) | 0;", "a = uint32_t(a) + b;"],
  ["a = (a + 1) | 0;", "a = a + 1u;"],
  ["a = (bytes[0] + 1) | 0;", "a = bytes[0] + 1;"],
  ["a = Math.imul(a, 0x01000193);", "a = a * 0x01000193u;"],
  ["a = a & b | a ^ b;", "a = (a & b) | (a ^ b);"],
  ["u = a >>> 3;", "u = uint32_t(a) >> 3;"],
  ["a = u >> 3;", "a = int32_t(u) >> 3;"],
  ["a = a >> b;", "a = a >> (b & 31);"],
  ["for (let i = 0; i < 8; i++) a = a >> i;", "for (int32_t i = 0; i < 8; i++) a = a >> i;"],
  ["a = Math.floor(a / 8);", "a = a >> 3;"],
  ["a = bytes[0] % 8;", "a = bytes[0] % 8u;"],
  ["a = bytes[0] % 10;", "a = gbts::moduloSmall<10>(bytes[0]);"],
  ["a = Math.trunc(a / 10);", "a = gbts::divideSigned<10>(a);"],
  ["a = Math.trunc(a / bytes[0]);", "a = a / bytes[0];"],
  ["a = a % b;", "a = gbts::remainder<int32_t>(a, b);"],
  ["if (u < a) a = 0;", "if (int64_t(u) < a) a = 0;"],
  ["if (u < 5) a = 0;", "if (u < 5) a = 0;"],
  ["if (!a) a = 1;", "if (a == 0) a = 1;"],
  ["if (bytes[0] >= 0) a = 1;", "if (bytes[0] >= 0) a = 1;"],
  ["bytes[0] = 300;", "bytes[0] = uint8_t(300);"],
  ["b = b + f();", "b = b + f();"],
  ["b = a + f();", "const int32_t oldA = a; b = oldA + f();"],
  ["ints[a++] = b;", "ints[a++] = b;"],
  ["bytes.fill(7);", "gbts::fill(bytes, 7);"],
  ["for (const each of bytes) a += each;", "for (const int32_t each : bytes) a += each;"],
  ["console.log(`a is ${a}`, b > 0);", 'gbts::log("a is ", a, " ", b > 0);'],
  ['console.log("é??/\\0\\u202e");', 'gbts::log("é?\\?/\\300\\200\\342\\200\\256");'],
  ["let min = a; min++; b = min;", "int32_t min_ = a; min_++; b = min_;"],
  ["const été = a; b = été;", "const int32_t ete = a; b = ete;"],
  [
    "outer: while (a < 9) { while (b < 9) { if (f() > 0) break outer; } }",
    "while (a < 9) { while (b < 9) { if (f() > 0) goto outer_done; } } outer_done:;",
  ],
])("%s", (source, expected) => {
  expect(translated(source)).toBe(expected);
});

test("keeps the source's order, comments and rows, and leaves out what is not used", () => {
  const text = gamePart({
    "ship.ts": `
/** Something that flies. */
export class Ship {
  x = 0; // In pixels.

  move(by: number): void {
    this.x += by;
  }

  unused(): void {}
}
`,
    "main.ts": `// A tiny game.

import type { u8 } from "gamebuino-ts";
import { Ship } from "./ship.ts";

const UNUSED = 3;
// prettier-ignore
const STEPS: readonly u8[] = [
  1, 2, // Slow.
  0x10,
];
const ship = new Ship();

export function loop(): void {
  // A path ends in \\
  fly();
}

function fly(): void {
  ship.move(STEPS[2]);
}
`,
  });
  expect(text.replace(/ =+$/gm, "")).toMatchInlineSnapshot(`
    "// === ship.ts

    // Something that flies.
    struct Ship {
      int32_t x;  // In pixels.

      void construct();
      void move(int32_t by);
    };

    void Ship::construct() {
      this->x = 0;
    }

    void Ship::move(int32_t by) {
      this->x += by;
    }

    // === main.ts

    // A tiny game.

    static const uint8_t STEPS[3] = {
      1, 2,  // Slow.
      0x10,
    };
    static Ship ship;

    static void fly();

    static void loop() {
      // A path ends in \\ //
      fly();
    }

    static void fly() {
      ship.move(STEPS[2]);
    }

    static void startMainModule() {
      ship.construct();
    }"
  `);
});

test.each([
  ["[1, 2, 255]", "uint8_t"],
  ["[1, -2]", "int8_t"],
  ["[1, 256]", "uint16_t"],
  ["[-1, 65536]", "int32_t"],
  ["[1, 0x80000000]", "uint32_t"],
])("the table %s is made of %s", (values, type) => {
  const text = gamePart(
    `const TABLE = ${values}; export function loop(): void { console.log(TABLE[1]); }`,
  );
  expect(text).toContain(`static const ${type} TABLE[`);
});

test("keeps the name of a list's length, and shows a grid's numbers", () => {
  const text = gamePart(`
    const SIZE = 3;
    class Bag { SIZE = 0; items = new Uint8Array(SIZE); }
    const bags = Array.from({ length: SIZE }, () => new Bag());
    const grid = Array.from({ length: SIZE }, () => new Uint8Array(SIZE));
    function last(items: Uint8Array): number { return items[items.length - 1]; }
    export function loop(): void { grid[0][0] = last(bags[0].items); }`);
  expect(text).toContain("return items[SIZE - 1];");
  expect(text).toContain("uint8_t items[game::SIZE];");
  expect(text).toContain("static Bag bags[SIZE];");
  expect(text).toContain("static uint8_t grid[3][3];");
});

test("gives a name that two files declare each file's name", () => {
  const text = gamePart({
    "menu.ts": "export function draw(): void {}",
    "map.ts": "export function draw(): void {}",
    "main.ts": `import * as menu from "./menu"; import * as map from "./map";
      export function loop(): void { menu.draw(); map.draw(); }`,
  });
  expect(text).toContain("menu_draw();\n  map_draw();");
});

test("turns @hot and @inline into attributes", () => {
  const text = gamePart(`
    /** @inline */
    function twice(value: number): number { return 2 * value; }
    /** @hot */
    export function loop(): void { console.log(twice(2)); }`);
  expect(text).toContain("__attribute__((always_inline))\nstatic inline int32_t twice(");
  expect(text).toContain('__attribute__((noinline, optimize("O2")))\nstatic void loop()');
});

test("holds only the support code that the game uses", () => {
  const { sketch } = gameOf("let n = 0; export function loop(): void { n = Math.min(n + 1, 9); }");
  const defined = [
    ...(sketch.header + sketch.ino).matchAll(/^(?:static|constexpr|inline) \w+ (\w+)\(/gm),
  ];
  expect(defined.map(([, name]) => name)).toEqual([
    "minimum",
    "nextFrame",
    "waitForIdleButtons",
    "loop",
  ]);
});

test("a quotient of a product of integers brings no code for fractions", () => {
  const main = `import { gb, random } from "gamebuino-ts";
export function loop(): void {
  const [a, b, c] = [random(-9, 9) << 20, random(9, 99) << 20, random(1, 9)];
  console.log(Math.floor((a * b) / (c << 24)), ((a * b) / c) | 0, Math.trunc((gb.frameCount * c) / b));
}`;
  const { sketch } = compileFiles({ "main.ts": main }).game;
  expect(sketch.ino).toContain("ProductOver");
  expect(sketch.header + sketch.ino).not.toContain("Double");
});
