// Node refuses to load an ES module from a path with a backslash in a folder's name. So the
// commands begin in CommonJS, and such a package starts again through a link with a plain name.
const { spawn } = require("node:child_process");
const { mkdtempSync, rmSync, symlinkSync } = require("node:fs");
const { constants, tmpdir } = require("node:os");
const { basename, dirname, join, sep } = require("node:path");

exports.start = (command, entry) => {
  const needsLink = sep === "/" && __dirname.includes("\\");
  if (!needsLink) return import("./launch.mjs").then(({ launch }) => launch(entry));

  const folder = mkdtempSync(join(tmpdir(), "gbts-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const link = join(folder, "package");
  symlinkSync(dirname(__dirname), link);
  const flags = ["--preserve-symlinks", "--preserve-symlinks-main"];
  const args = [...flags, join(link, "bin", basename(command)), ...process.argv.slice(2)];
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
};
