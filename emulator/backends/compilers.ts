import { accessSync, constants, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { UsageError } from "../../common/user-error.ts";

/** Where to look for programs. */
export interface System {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

const thisSystem = (): System => ({
  platform: process.platform,
  env: process.env,
  home: homedir(),
});

/** The program that `GBTS_CXX` names, else g++ or clang++ on the PATH. */
export function findHostCompiler(system = thisSystem()): string | undefined {
  const chosen = system.env.GBTS_CXX;
  if (chosen && isProgram(chosen)) return chosen;
  const names = chosen ? [chosen] : ["g++", "clang++"];
  return names.map((name) => findIn(pathFolders(system), name, system)).find(Boolean);
}

/** The one on the PATH, else the newest that an Arduino board package brought. */
export function findArmCompiler(system = thisSystem()): string | undefined {
  const name = "arm-none-eabi-g++";
  return findIn(pathFolders(system), name, system) ?? findIn(packageFolders(system), name, system);
}

export function requireCompiler(target: "host" | "arm"): string {
  const compiler = target === "host" ? findHostCompiler() : findArmCompiler();
  if (compiler) return compiler;
  if (target === "host" && process.env.GBTS_CXX) {
    throw new UsageError(
      `GBTS_CXX names ${process.env.GBTS_CXX}, which is no program. Correct it.`,
    );
  }
  throw new UsageError(MISSING_COMPILER[target]);
}

export const MISSING_COMPILER = {
  host:
    "The host back end needs g++ or clang++. Install one: sudo apt-get install g++ (Debian), " +
    "xcode-select --install (macOS), or MSYS2's GCC (Windows).",
  arm:
    "The arm back end needs arm-none-eabi-g++. Run gbts setup, which installs it with the board " +
    "package, or on Debian: sudo apt-get install gcc-arm-none-eabi libnewlib-arm-none-eabi " +
    "libstdc++-arm-none-eabi-newlib",
};

function pathFolders({ env, platform }: System): string[] {
  return (env.PATH ?? env.Path ?? "").split(platform === "win32" ? ";" : ":").filter(Boolean);
}

function arduinoDataFolders({ env, platform, home }: System): string[] {
  if (env.ARDUINO_DIRECTORIES_DATA) return [env.ARDUINO_DIRECTORIES_DATA];
  if (platform === "darwin") return [join(home, "Library", "Arduino15")];
  if (platform === "win32") {
    return [
      join(env.LOCALAPPDATA ?? join(home, "AppData", "Local"), "Arduino15"),
      join(home, "Documents", "ArduinoData"),
    ];
  }
  return [join(home, ".arduino15"), join(home, "snap", "arduino-cli", "current", ".arduino15")];
}

/** DATA/packages/VENDOR/tools/arm-none-eabi-gcc/VERSION/bin, the newest version first. */
function packageFolders(system: System): string[] {
  const installed = arduinoDataFolders(system)
    .flatMap((data) => children(join(data, "packages")))
    .flatMap((vendor) => children(join(vendor.path, "tools", "arm-none-eabi-gcc")));
  return installed
    .sort((a, b) => b.name.localeCompare(a.name, "en", { numeric: true }))
    .map(({ path }) => join(path, "bin"));
}

function children(folder: string): { name: string; path: string }[] {
  try {
    return readdirSync(folder).map((name) => ({ name, path: join(folder, name) }));
  } catch {
    return [];
  }
}

function findIn(folders: string[], name: string, { platform }: System): string | undefined {
  const file = platform === "win32" && !name.endsWith(".exe") ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find(isProgram);
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
