import { build } from "esbuild";
import { expect, test } from "vitest";
import { packagePath } from "../../common/package-root.ts";

/** One circle for each import that closes one. */
function circlesIn(imports: Record<string, string[]>): string[] {
  const done = new Set<string>();
  const visit = (file: string, trail: string[]): string[] => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(" > ")];
    if (done.has(file)) return [];
    done.add(file);
    return (imports[file] ?? []).flatMap((next) => visit(next, [...trail, file]));
  };
  return Object.keys(imports).flatMap((file) => visit(file, []));
}

test("a circle is found", () => {
  expect(circlesIn({ a: ["b", "c"], b: ["c"], c: ["d"], d: ["b"] })).toEqual(["b > c > d > b"]);
});

// Imports of types are gone from the bundle, and do not count.
test("no file of the compiler imports itself through others", async () => {
  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: ["codegen/index.ts"],
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    metafile: true,
    write: false,
  });
  const files = Object.entries(metafile.inputs);
  const imports = files.map(([file, { imports }]) => [file, imports.map(({ path }) => path)]);
  expect(files.length).toBeGreaterThan(20);
  expect(circlesIn(Object.fromEntries(imports))).toEqual([]);
});
