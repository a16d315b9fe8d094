import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compileOrRefuse, compileWithoutWriting } from "../../cli/project/compile-project.ts";
import { runGenerator } from "../../cli/project/generator.ts";
import { resolveProject } from "../../cli/project/project.ts";
import { packagePath } from "../../common/package-root.ts";
import { dotProject } from "../support/dot-project.ts";
import { temporaryFolder } from "../support/workspace.ts";

function workIn(folder) {
  const before = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(before));
  return realpathSync(folder);
}

test("with no project around, the package's own game is built under the current folder", () => {
  const here = workIn(temporaryFolder());
  expect(resolveProject()).toMatchObject({
    entry: packagePath("game", "main.ts"),
    sketchFolder: join(here, "build", "GameOfLife"),
    buildFolder: join(here, "build"),
  });
});

test("a game in src/ is named after the folder above, so that two do not share a save", () => {
  workIn(temporaryFolder({ "Pong/src/main.ts": "" }));
  expect(resolveProject("Pong/src/main.ts").name).toBe("Pong");
});

test("nothing is built into node_modules", () => {
  const here = workIn(
    temporaryFolder({
      "node_modules/pong/package.json": '{ "gamebuino": { "name": "Pong" } }',
      "node_modules/pong/main.ts": "",
    }),
  );
  expect(resolveProject("node_modules/pong").sketchFolder).toBe(join(here, "build", "Pong"));
});

test("a project is found from inside, through a byte order mark", () => {
  const root = dotProject({}, { "package.json": '\uFEFF{"gamebuino":{"name":"Pong"}}', "a/b": "" });
  workIn(join(root, "a"));
  expect(resolveProject().sketchFolder).toBe(join(root, "arduino", "Pong"));
});

test.for([
  ['{"gamebuino":{"titel":"x"}}', '"gamebuino.titel" is wrong'],
  ['{"gamebuino":{"name":7}}', '"gamebuino.name" is wrong'],
  ['{"gamebuino":"main.ts"}', '"gamebuino" must be an object'],
  ['{"gamebuino":{"name":"../Pong"}}', "cannot take the name"],
  ['{"gamebuino":{},}', "not valid JSON"],
])("the settings %s are refused", ([manifest, message]) => {
  expect(() => resolveProject(dotProject({}, { "package.json": manifest }))).toThrow(message);
});

const GENERATED = {
  "main.ts": `import { N } from "./table"; export function loop(): void { console.log(N); }`,
  "generate.mjs": `import { writeFileSync } from "node:fs";
    export default (root) => writeFileSync(root + "/table.ts", "export const N = 1234;");`,
};

test("a generator's output is compiled, and stays out of the project when it has to", async () => {
  const project = resolveProject(dotProject({ generator: "generate.mjs" }, GENERATED));
  const { sketch } = await compileWithoutWriting(project);
  expect(sketch.ino).toContain("N = 1234");
  expect(existsSync(join(project.root, "table.ts"))).toBe(false);
  expect((await compileOrRefuse(project)).sketch).toEqual(sketch);
  expect(existsSync(join(project.root, "table.ts"))).toBe(true);
});

test.for([
  [{}, "There is no generator"],
  [{ "generate.mjs": "export const x = 1;" }, "its default export is not a function"],
  [{ "generate.mjs": "export default () => { throw new Error('no map'); };" }, "failed: no map"],
])("a broken generator is refused: %j", async ([files, message]) => {
  const project = resolveProject(dotProject({ generator: "generate.mjs" }, files));
  const refusal = { exitCode: 1, message: expect.stringContaining(message) };
  await expect(runGenerator(project)).rejects.toMatchObject(refusal);
});
