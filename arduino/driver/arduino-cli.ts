import { spawn } from "node:child_process";
import { UsageError } from "../../common/user-error.ts";

const INSTALL_ARDUINO_CLI =
  "Install arduino-cli 1.0.0 or later (https://arduino.github.io/arduino-cli/latest/installation/) " +
  "and put it on your PATH, or set GBTS_ARDUINO_CLI to its path.";

/** arduino-cli leaves out empty fields or sets them to null, at any depth. */
export type Sparse<T> = T extends (infer Item)[]
  ? Sparse<Item>[]
  : T extends object
    ? { [Key in keyof T]?: Sparse<T[Key]> | null }
    : T;

interface AnyReply {
  error: string;
  warnings: string[];
  output: { stdout: string; stderr: string };
  compiler_err: string;
}

export interface Outcome<Reply> {
  ok: boolean;
  reply: Sparse<Reply & AnyReply>;
  /** Whatever explains a failure, as plain text. */
  complaint: string;
}

interface Finished {
  ok: boolean;
  stdout: string;
  stderr: string;
}

function program(): string {
  return process.env.GBTS_ARDUINO_CLI || "arduino-cli";
}

function run(args: string[], showProgress: boolean): Promise<Finished> {
  const child = spawn(program(), args, {
    // Failures are recognised by their English text.
    env: { ...process.env, ARDUINO_LOCALE: "en" },
    stdio: ["ignore", showProgress ? process.stderr.fd : "pipe", "pipe"],
    windowsHide: true,
  });
  let stdout = "";
  let stderr = "";
  child.stdout?.setEncoding("utf8").on("data", (text: string) => (stdout += text));
  child.stderr?.setEncoding("utf8").on("data", (text: string) => (stderr += text));
  return new Promise((resolve, reject) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const cause = code === "ENOENT" ? "was not found" : `cannot be started (${code})`;
      reject(new UsageError(`${program()} ${cause}. ${INSTALL_ARDUINO_CLI}`));
    });
    child.on("close", (status, signal) => {
      if (signal) stderr += `\n${program()} was stopped by ${signal}.`;
      resolve({ ok: status === 0, stdout, stderr });
    });
  });
}

function parseReply(text: string): Sparse<AnyReply> | undefined {
  try {
    // A notice, such as that of a first run's downloads, may precede the object.
    const reply: unknown = JSON.parse(text.slice(Math.max(0, text.search(/^\{/m))));
    return reply && typeof reply === "object" ? reply : undefined;
  } catch {
    return undefined;
  }
}

/** Runs a command whose arguments ask for JSON. A fatal error's JSON comes on stderr. */
export async function ask<Reply>(args: string[]): Promise<Outcome<Reply>> {
  const { ok, stdout, stderr } = await run(args, false);
  const onStderr = parseReply(stderr);
  const reply = parseReply(stdout) ?? onStderr;
  const parts = reply
    ? [reply.output?.stdout, reply.output?.stderr, reply.compiler_err, reply.error]
    : [stdout];
  const texts = [...parts, onStderr ? "" : stderr].map((text) => text?.trim());
  return {
    ok,
    reply: (reply ?? {}) as Outcome<Reply>["reply"],
    complaint: texts.filter(Boolean).join("\n"),
  };
}

/** Like `ask`, for a list that only a broken installation fails to give. */
export async function list<Reply>(...args: string[]): Promise<Outcome<Reply>["reply"]> {
  const { ok, reply, complaint } = await ask<Reply>([...args, "--json"]);
  if (ok) return reply;
  throw new UsageError(
    `"${commandLine(args)}" failed:\n${indented(complaint)}\n` +
      "Mend what it names. Its first run needs the network, to download its indexes.",
  );
}

/** Runs a command in text mode, the only one that shows progress, which goes to our stderr. */
export async function runWithProgress(args: string[]): Promise<{ ok: boolean; complaint: string }> {
  const { ok, stderr } = await run(args, true);
  if (ok) process.stderr.write(stderr);
  return { ok, complaint: stderr.trim() };
}

/** The version of arduino-cli, which is refused if it is absent or too old. */
export async function requireArduinoCli(): Promise<string> {
  // Versions before 1.0.0 lack --json.
  const args = ["version", "--format", "json"];
  const { ok, reply, complaint } = await ask<{ VersionString: string }>(args);
  const version = reply.VersionString;
  if (!ok || !version) {
    throw new UsageError(
      `"${commandLine(args)}" gave no version:\n${indented(complaint)}\n` +
        `Mend what it names. Otherwise: ${INSTALL_ARDUINO_CLI}`,
    );
  }
  // A build from source calls itself 0.0.0-git, and a nightly one has no number.
  if (/^v?0\.(?!0\.0-)/.test(version)) {
    throw new UsageError(`arduino-cli ${version} is too old. ${INSTALL_ARDUINO_CLI}`);
  }
  return version;
}

/** A command as one would type it. It is only ever shown: nothing goes through a shell. */
export function commandLine(args: string[], platform = process.platform): string {
  const quoted = (word: string): string => {
    if (platform === "win32") return /^[\w:./\\-]+$/.test(word) ? word : `"${word}"`;
    return /^[\w@:./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  };
  return [program(), ...args].map(quoted).join(" ");
}

export function indented(text: string): string {
  return (text || "(no message)").replace(/^(?=.)/gm, "  ");
}
