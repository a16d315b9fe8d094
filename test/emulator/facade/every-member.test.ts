import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { Node, Project } from "ts-morph";
import { expect, test } from "vitest";
import { packagePath } from "../../../common/package-root.ts";

const project = new Project({
  tsConfigFilePath: packagePath("tsconfig.json"),
  skipAddingFilesFromTsConfig: true,
});
const program = project.addSourceFileAtPath(packagePath("test/fixtures/programs/every-member.ts"));
const facadeFiles = project.addSourceFilesAtPaths(packagePath("emulator/facade/*.ts"));
const exported = project
  .getSourceFileOrThrow(packagePath("emulator/facade/index.ts"))
  .getExportedDeclarations();

const bound = facadeFiles
  .flatMap((file) => file.getDescendants())
  .filter(
    (node) =>
      Node.isJSDocable(node) && node.getJsDocs().some((doc) => doc.getText().includes("@cpp")),
  )
  .map((node) => (Node.isVariableStatement(node) ? node.getDeclarations()[0] : node));

/** A call counts for the one overload that it resolves to. */
function declarationsUsedBy(node) {
  if (Node.isCallExpression(node) || Node.isNewExpression(node)) {
    return [project.getTypeChecker().getResolvedSignature(node)?.getDeclaration()];
  }
  if (!Node.isIdentifier(node) || node.getFirstAncestor(Node.isImportDeclaration)) return [];
  const symbol = node.getSymbol();
  return ((symbol?.getAliasedSymbol() ?? symbol)?.getDeclarations() ?? []).filter(
    (declaration) =>
      !Node.isMethodDeclaration(declaration) && !Node.isFunctionDeclaration(declaration),
  );
}

test("the program uses every export that is a value, every member and every overload", () => {
  const constants = [...exported.values()]
    .flat()
    .filter((node) => Node.isVariableDeclaration(node));
  const used = new Set(program.getDescendants().flatMap(declarationsUsedBy));
  expect(bound.length).toBeGreaterThan(150);
  const unused = [...bound, ...constants].filter((node) => !used.has(node));
  expect(unused.map((node) => node.getText().split("\n")[0])).toEqual([]);
});

test("the reference names every export and member", () => {
  const reference = readFileSync(packagePath("docs/facade.md"), "utf8");
  const names = [...exported.keys(), ...bound.flatMap((node) => node.getName?.() ?? [])];
  const missing = names
    .map((name) => name.replace("INDEX_", ""))
    .filter((name) => !new RegExp(`\\b${name}\\b`).test(reference));
  expect(missing).toEqual([]);
});

test("every support file is used, and every use has its file", () => {
  const folder = packagePath("emulator/facade/support");
  const files = new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".h"))
      .map((name) => [basename(name, ".h"), readFileSync(`${folder}/${name}`, "utf8")]),
  );
  const templates = facadeFiles.map((file) => file.getFullText()).join("");
  const reached = new Set(templates.match(/(?<=gbts::)\w+/g));
  for (const name of reached) {
    for (const word of files.get(name)?.match(/\w+/g) ?? []) if (files.has(word)) reached.add(word);
  }
  const own = [...reached].filter((name) => !existsSync(packagePath(`codegen/support/${name}.h`)));
  expect(own.sort()).toEqual([...files.keys()].sort());
});
