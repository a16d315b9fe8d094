import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { dotProject } from "../support/dot-project.ts";

// A newcomer's shell has none of the variables that npm and vitest gave to this process.
const inherited = Object.entries(process.env);
const isOurs = (name) => /^(npm_(?!config_(registry|cache)$)|INIT_CWD|VITEST|NODE_ENV)/.test(name);
const env = Object.fromEntries(inherited.filter(([name]) => !isOurs(name)));

const home = mkdtempSync(join(tmpdir(), "gbts installé "));
const project = join(home, "Catcher");
const bin = (root, name) => join(root, "node_modules", ".bin", name);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const read = (...path) => readFileSync(join(...path), "utf8");

beforeAll(() => {
  run(packagePath(), "npm", "pack", "--pack-destination", home);
  const [tarball] = readdirSync(home);
  writeFileSync(join(home, "package.json"), "{}");
  run(home, "npm", "install", "--prefer-offline", "--no-audit", `./${tarball}`);
  run(home, bin(home, "gbts"), "new", "Catcher");
});

afterAll(() => rmSync(home, { recursive: true, force: true }));

test("with no project around, Life builds into the current folder", () => {
  run(home, bin(home, "gbts"), "build");
  const ino = join("GameOfLife", "GameOfLife.ino");
  expect(read(home, "build", ino)).toBe(read(packagePath("arduino", ino)));
});

test("Life bundles with its desktop hook, and gblife works", () => {
  run(home, bin(home, "gbts"), "bundle", "--out", "life.html");
  expect(read(home, "life.html")).toContain("GameOfLife");
  writeFileSync(join(home, "blinker.rle"), "x = 3, y = 1\n3o!\n");
  const args = ["evolve", "blinker.rle", "--generations", "1", "--to", "rle"];
  expect(run(home, bin(home, "gblife"), ...args)).toContain("o$o$o!");
});

test("a new project passes its tests and the type checker, builds and runs", () => {
  expect(run(project, "npm", "test", "--", "--no-color")).toContain("3 passed");
  run(project, bin(project, "tsc"));
  expect(run(project, "npm", "run", "build")).toContain("Wrote arduino/Catcher/Catcher.ino");
  const hashes = run(project, bin(project, "gbts"), "run", "--frames", "2", "--hashes");
  expect(hashes).toMatch(/^1 (\w{8})\n2 (?!\1)\w{8}\n$/);
});

test("a new project carries this package, and lets npx fetch nothing", () => {
  const { devDependencies } = JSON.parse(read(project, "package.json"));
  const [, vendored] = /^file:(vendor\/.*\.tgz)$/.exec(devDependencies["gamebuino-ts"]);
  expect(existsSync(join(project, vendored))).toBe(true);
  expect(read(project, ".npmrc")).toContain("\nyes=false\n");
});

test("a new project plays", async () => {
  const server = spawn(bin(project, "gbts"), ["play", "--no-open", "--port", "0"], {
    cwd: project,
    env,
  });
  onTestFinished(() => void server.kill());
  const address = await new Promise((resolve, reject) => {
    let output = "";
    const listen = (text) => {
      const match = /http:\/\/\S+\/(?=\s)/.exec((output += text));
      if (match) resolve(match[0]);
    };
    for (const stream of [server.stdout, server.stderr]) stream.on("data", listen);
    server.on("close", () => reject(new Error(output)));
  });
  expect(await (await fetch(address)).text()).toContain("Catcher");
});

test("the game and the test of the getting-started page work in a new project", () => {
  const page = read(project, "node_modules/gamebuino-ts/docs/getting-started.md");
  const [game, itsTest] = [...page.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  writeFileSync(join(project, "main.ts"), game);
  writeFileSync(join(project, "main.test.ts"), itsTest);
  expect(run(project, "npm", "test", "--", "--no-color")).toMatch(/Tests +1 passed/);
});

test("the first sprite's page type-checks, and a test can import its game", () => {
  const installed = join(project, "node_modules/gamebuino-ts");
  const [, game] = /```ts\n(.*?)```/s.exec(read(installed, "docs/first-sprite.md"));
  writeFileSync(join(project, "main.ts"), game);
  copyFileSync(join(installed, "examples/hopper/art/frog_8x8.png"), join(project, "frog_8x8.png"));
  copyFileSync(join(installed, "examples/quest/assets/jump.wav"), join(project, "jump.wav"));
  writeFileSync(
    join(project, "main.test.ts"),
    `import { loadGame, startImported } from "gamebuino-ts/testing";
    import { expect, test } from "vitest";
    import * as game from "./main.ts";
    test("both ways agree", () => {
      const [imported, loaded] = [startImported(game).run(1, "A"), loadGame("main.ts").run(1, "A")];
      expect([imported.hash, imported.soundCalls]).toEqual([loaded.hash, loaded.soundCalls]);
    });`,
  );
  run(project, process.execPath, packagePath("node_modules/typescript/lib/tsc.js"));
  expect(run(project, "npm", "test", "--", "--no-color")).toMatch(/Tests +1 passed/);
});

test("a project's generator may be TypeScript", () => {
  const files = {
    "main.ts": `import { N } from "./table"; export function loop(): void { console.log(N); }`,
    "answer.ts": "export const answer: number = 42;",
    "generate.ts": `import { writeFileSync } from "node:fs"; import { answer } from "./answer.ts";
      export default (root: string) => writeFileSync(root + "/table.ts", "export const N = " + answer);`,
  };
  const cwd = dotProject({ generator: "generate.ts" }, files);
  expect(run(cwd, bin(home, "gbts"), "run", "--frames", "1")).toBe("42\n");
});

test("the lock file names no registry", () => {
  expect(read(packagePath("package-lock.json"))).not.toContain('"resolved"');
});
