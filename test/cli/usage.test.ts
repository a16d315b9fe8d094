import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";
import { dotProject } from "../support/dot-project.ts";
import { gbts, temporaryFolder } from "../support/workspace.ts";

const COMMANDS = readdirSync(packagePath("cli", "commands")).map((file) => basename(file, ".ts"));

test.for(COMMANDS)("gbts %s has help, and a row in the manual", (command) => {
  const { status, stdout, stderr } = gbts([command, "--help"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain(`Usage: gbts ${command} `);
  const manual = readFileSync(packagePath("docs", "commands.md"), "utf8");
  expect(manual).toMatch(new RegExp(`^\\| \\[?\`${command}\\b`, "m"));
});

test.for([
  [[], "Usage: gbts"],
  [["biuld"], "Did you mean build?"],
  [["build", "--fast"], "unknown option '--fast'"],
  [["build", "absent.ts"], "There is no file"],
  [["build", "--out", ""], "Name a folder"],
  [["build", "--out", "Game/Game.ino"], "not its file"],
  [["run", "--frames", "1", "--png", "main.ts"], "such as picture.png"],
  [["run", "--frames", "1", "--gif", "main.ts"], "such as picture.gif"],
  [["build", "--out", "main.ts/Game"], "a part of the path is a file"],
  [["package", "--firmware", "absent.bin"], "Cannot use absent.bin: it does not exist"],
])("gbts %j exits with 2, and gives the cause on stderr", ([args, cause]) => {
  const cwd = dotProject();
  const { status, stdout, stderr } = gbts(args, { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^ +at /m);
  expect(readdirSync(cwd)).toEqual(["main.ts", "package.json"]);
});

test("a game lies anywhere, with nothing beside it, and spells its imports in three ways", () => {
  const home = temporaryFolder({
    "some game/main.ts": `import { A } from "./a.ts"; import { B } from "./b.js";
      import { C } from "./c"; export function loop(): void { console.log(A + B + C); }`,
    "some game/a.ts": "export const A = 100;",
    "some game/b.ts": "export const B = 20;",
    "some game/c.ts": "export const C = 3;",
  });
  const cwd = temporaryFolder();
  expect(gbts(["build", join(home, "some game", "main.ts")], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "build/SomeGame/SomeGame.ino"), "utf8")).toContain("A + B + C");
  expect(readdirSync(join(home, "some game"))).toEqual(["a.ts", "b.ts", "c.ts", "main.ts"]);
});
