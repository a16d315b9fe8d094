import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { gbts, temporaryFolder } from "../support/workspace.ts";

// test/packaging/ makes a project, and plays, tests and builds it.
test.for([
  ["Full", "Full is not empty"],
  ["File", "File is a file"],
  ["games/Go", 'the name "Go": it needs at least 4 characters. Choose a name such as GoGame'],
])("gbts new %s is refused, and writes nothing", ([name, message]) => {
  const cwd = temporaryFolder({ "Full/.notes": "", File: "" });
  const result = gbts(["new", name], { cwd });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(["File", "Full", "Full/.notes"]);
});
