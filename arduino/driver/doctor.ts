import { UserError } from "../../common/user-error.ts";
import { findArmCompiler, findHostCompiler } from "../../emulator/backends/compilers.ts";
import { MISSING_COMPILER } from "../../emulator/backends/compilers.ts";
import { JOIN_SERIAL_GROUP } from "./advice.ts";
import { requireArduinoCli } from "./arduino-cli.ts";
import { requirementStates, type RequirementState } from "./installation.ts";
import { isForbidden, listPorts, noConsoleAdvice, type Ports } from "./ports.ts";

export interface Finding {
  /** "missing" is a tool, "problem" concerns the console, and a "note" stops nothing. */
  verdict: "ok" | "note" | "problem" | "missing";
  text: string;
  remedy?: string;
}

/** Checks each thing that `gbts flash` needs, in order, then the compilers of `gbts verify`. */
export async function* examine(): AsyncGenerator<Finding> {
  try {
    yield { verdict: "ok", text: `arduino-cli ${await requireArduinoCli()}` };
    yield* (await requirementStates()).map(examineRequirement);
    yield* examinePorts(await listPorts());
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const remedy = 'Then run "gbts setup" for the cores and the library, and "gbts doctor" again.';
    yield { verdict: "missing", text: error.message, remedy };
  }
  yield examineCompiler("arm", findArmCompiler());
  yield examineCompiler("host", findHostCompiler());
}

function examineCompiler(backend: "arm" | "host", path: string | undefined): Finding {
  if (path) return { verdict: "ok", text: `compiler for the ${backend} back end: ${path}` };
  const text = `no compiler for the ${backend} back end, which flashing does not need`;
  return { verdict: "note", text, remedy: MISSING_COMPILER[backend] };
}

function examineRequirement({ kind, id, version, installed }: RequirementState): Finding {
  const what = `${kind === "core" ? "core" : "library"} ${id}`;
  if (installed === version) return { verdict: "ok", text: `${what} ${version}` };
  const remedy = `Run "gbts setup" to install ${version}.`;
  if (!installed) return { verdict: "missing", text: `${what} is not installed`, remedy };
  return { verdict: "note", text: `${what} ${installed}, but gbts is made for ${version}`, remedy };
}

function* examinePorts(ports: Ports): Generator<Finding> {
  if (ports.consoles.length === 0) {
    yield { verdict: "problem", text: "no console was found", remedy: noConsoleAdvice(ports) };
  }
  for (const port of ports.consoles) {
    const text = `console on ${port}`;
    yield isForbidden(port)
      ? { verdict: "problem", text: `${text}, but permission is denied`, remedy: JOIN_SERIAL_GROUP }
      : { verdict: "ok", text };
  }
  if (ports.consoles.length > 1) {
    const remedy = 'Choose one with "gbts flash --port".';
    yield { verdict: "note", text: "several consoles are connected", remedy };
  }
}
