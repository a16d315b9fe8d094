// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the packages.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));

const { dependencies, devDependencies } = readJson("package.json");
const locked = readJson("package-lock.json").packages;

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  if (!existsSync(new URL(`${folder}/package.json`, root))) return false;
  return readJson(`${folder}/package.json`).version === locked[folder]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing the project's packages (npm ci)...");
  const { status } = spawnSync(
    process.execPath,
    [process.env.npm_execpath, "ci", "--include=dev", "--no-audit", "--no-fund"],
    { cwd: root, stdio: "inherit" },
  );
  process.exit(status ?? 1);
}
