// A checkout runs a bundle of its sources, which is made again whenever one of them has changed.
import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { existsSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const inRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
// Checkouts may share their node_modules through a link.
const rootHash = createHash("sha256")
  .update(realpathSync(inRoot("")))
  .digest("hex")
  .slice(0, 16);
const cache = inRoot(`node_modules/.cache/gamebuino-ts/${rootHash}`);
const recordPath = join(cache, "latest.json");

const RECIPE = ["bin/bundle.mjs", "bin/checkout.mjs", "package.json", "tsconfig.json"].map((path) =>
  realpathSync(inRoot(path)),
);
/** A command that is still running may yet load a part of an older bundle. */
const KEEP_MILLIS = 24 * 60 * 60 * 1000;

/** The folder of an up-to-date bundle, or nothing if node_modules is read-only. */
export async function currentBundle() {
  return recordedBundle() ?? (await newBundle());
}

const changeTime = (path) => statSync(path, { throwIfNoEntry: false })?.ctimeMs;

function recordedBundle() {
  try {
    const { name, sources } = JSON.parse(readFileSync(recordPath, "utf8"));
    const isCurrent = Object.entries(sources).every(([path, time]) => changeTime(path) === time);
    return isCurrent && existsSync(join(cache, name, "package.json"))
      ? join(cache, name)
      : undefined;
  } catch {
    return undefined;
  }
}

async function newBundle() {
  let folder;
  try {
    mkdirSync(cache, { recursive: true });
    folder = mkdtempSync(join(cache, "bundle-"));
    // It starts out private, and another user may run this checkout too.
    chmodSync(folder, statSync(cache).mode);
  } catch {
    return undefined;
  }
  removeOldBundles();
  const { bundle } = await import("./bundle.mjs");
  const start = changeTime(folder);
  const paths = [...RECIPE, ...(await bundle(folder, [keepPackageRoot]))];
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  // A file that was saved during the build may have been read before.
  const timeOf = (path) => (changeTime(path) < start ? changeTime(path) : 0);
  const sources = Object.fromEntries(paths.map((path) => [path, timeOf(path)]));
  const draft = join(folder, "record.json");
  writeFileSync(draft, JSON.stringify({ name: basename(folder), sources }));
  renameSync(draft, recordPath);
  return folder;
}

/** Run from the cache, that module would find the cache's package.json. */
const keepPackageRoot = {
  name: "keep-package-root",
  setup(build) {
    build.onLoad({ filter: /package-root\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replace("import.meta.url", () =>
        JSON.stringify(pathToFileURL(path)),
      ),
    }));
  },
};

/** A bundle was in use until the next was made, so the newest of the old ones stays too. */
function removeOldBundles() {
  const old = readdirSync(cache)
    .filter((name) => name.startsWith("bundle-"))
    .map((name) => join(cache, name))
    .filter((path) => Date.now() - changeTime(path) > KEEP_MILLIS)
    .sort((a, b) => changeTime(b) - changeTime(a));
  for (const path of old.slice(1)) {
    try {
      rmSync(path, { recursive: true, force: true });
    } catch {
      // It is another user's, who will remove it.
    }
  }
}
