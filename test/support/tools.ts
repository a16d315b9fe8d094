import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const INSTALL = {
  "g++": "sudo apt-get install g++",
  "arm-none-eabi-g++":
    "sudo apt-get install gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib",
  "arduino-builder": "sudo apt-get install arduino-builder",
  chromium: "sudo apt-get install chromium",
  "firefox-esr": "sudo apt-get install firefox-esr",
  bgolly: "sudo apt-get install golly",
  git: "sudo apt-get install git",
};

export function findTool(name) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Skips the test when a tool is absent, with the line that installs it. Under CI it fails. */
export function needs(context, ...tools: (keyof typeof INSTALL)[]) {
  for (const tool of tools.filter((name) => !findTool(name))) {
    const note = `${tool} is missing: ${INSTALL[tool]}`;
    if (process.env.CI === "true") throw new Error(note);
    console.warn(`Skipped "${context.task.name}": ${note}`);
    context.skip(note);
  }
}
