import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** On Windows `npm` is a batch file, which needs a shell, so Node runs npm's own script instead. */
function npmCommand(): string[] {
  const scripts = [
    process.env.npm_execpath,
    join(dirname(process.execPath), "node_modules", "npm", "bin", "npm-cli.js"),
  ];
  const script = scripts.find((path) => path?.endsWith("npm-cli.js") && existsSync(path));
  return script ? [process.execPath, script] : ["npm"];
}

/** Runs npm with its output on our stderr, and tells whether it succeeded. */
export function runNpm(
  folder: string,
  args: string[],
  stdout: number | "ignore" = process.stderr.fd,
): boolean {
  const [program, ...first] = npmCommand();
  const { status, error } = spawnSync(program, [...first, ...args], {
    cwd: folder,
    stdio: ["ignore", stdout, process.stderr.fd],
  });
  if (error) console.error(`npm cannot be started: ${error.message}`);
  return status === 0;
}
