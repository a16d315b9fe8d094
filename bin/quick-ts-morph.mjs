// Stands for "ts-morph" in the bundle. It is 13 MB of JavaScript, and V8 would compile that anew
// for every command, so the bytecode is kept under node_modules/.cache.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";

const IS_TS_MORPH = /[\\/]node_modules[\\/]@?ts-morph[\\/](common[\\/])?dist[\\/][^\\/]+\.js$/;
const loaded = new Map();

function requireFrom(parent) {
  const require = createRequire(parent);
  const cachingRequire = (name) => {
    const path = require.resolve(name);
    if (!IS_TS_MORPH.test(path)) return require(name);
    if (!loaded.has(path)) loaded.set(path, load(path));
    return loaded.get(path);
  };
  return Object.assign(cachingRequire, require);
}

function load(path) {
  const cache = cachePath(path);
  const cachedData = attempt(() => readFileSync(cache));
  const parameters = "exports, require, module, __filename, __dirname";
  const source = `(function (${parameters}) {${readFileSync(path, "utf8")}\n})`;
  const script = new Script(source, { filename: path, cachedData });
  if (!cachedData || script.cachedDataRejected) {
    // By the end of a successful command, V8 has compiled the functions that the next one needs.
    process.once("exit", (status) => status === 0 && store(cache, script));
  }
  const module = { exports: {} };
  script.runInThisContext()(module.exports, requireFrom(path), module, path, dirname(path));
  return module.exports;
}

function cachePath(path) {
  const { size, mtimeMs } = statSync(path);
  const key = createHash("sha256").update(
    [realpathSync(path), size, mtimeMs, cachedDataVersionTag()].join(),
  );
  const packages = path.slice(0, path.indexOf(`${sep}node_modules${sep}`));
  return join(packages, "node_modules/.cache/gamebuino-ts", `${key.digest("hex").slice(0, 16)}.v8`);
}

function store(cache, script) {
  const draft = `${cache}.${process.pid}`;
  attempt(() => {
    mkdirSync(dirname(cache), { recursive: true });
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, cache);
  });
  attempt(() => rmSync(draft, { force: true }));
}

/** A cache that cannot be read or written only costs time. */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const tsMorph = requireFrom(import.meta.url)("ts-morph");
export const { Project } = tsMorph;
// Each member of the original is a getter, and the compiler reads several for every node.
export const ts = { ...tsMorph.ts };
