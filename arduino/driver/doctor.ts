import { UserError } from "../../codegen/user-error.ts";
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

/** Checks each thing that `gbts flash` needs, in the order that it needs them. */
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
