import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { RequirementState } from "../../arduino/driver/installation.ts";
import { Refusal } from "../../common/user-error.ts";

export function register(program: Command): void {
  program
    .command("setup")
    .description("install the board's cores and library through arduino-cli")
    .option("-y, --yes", "replace other versions without asking")
    .option("--index-url <url>", "the address of the Gamebuino board index")
    .action(async ({ yes, indexUrl }: { yes?: boolean; indexUrl?: string }) => {
      const { requireArduinoCli } = await import("../../arduino/driver/arduino-cli.ts");
      const { install, requirementStates } = await import("../../arduino/driver/installation.ts");
      await requireArduinoCli();
      const states = await requirementStates();
      const lacking = states.filter(({ installed, version }) => installed !== version);
      const kept = yes ? [] : await askWhichToKeep(lacking.filter(({ installed }) => installed));
      const wanted = lacking.filter((state) => !kept.includes(state));
      await install(wanted, indexUrl);
      for (const state of states.filter((state) => !kept.includes(state))) {
        const outcome = wanted.includes(state) ? "is now installed" : "was already installed";
        console.log(`${state.id} ${state.version} ${outcome}.`);
      }
      if (kept.length === 0) return;
      const others = kept.map(({ id, installed }) => `${id} ${installed}`).join(" and ");
      throw new Refusal(`Kept ${others}, which may work. To replace, run "gbts setup --yes".`);
    });
}

/** Anything but a yes, the end of the input included, keeps what the user has. */
async function askWhichToKeep(others: RequirementState[]): Promise<RequirementState[]> {
  if (others.length === 0) return [];
  const input = createInterface({ input: process.stdin });
  const answers = input[Symbol.asyncIterator]();
  const kept: RequirementState[] = [];
  for (const other of others) {
    const { id, installed, version } = other;
    process.stderr.write(`Replace ${id} ${installed} with ${version}, for all sketches? [y/N] `);
    const { value, done } = await answers.next();
    if (done || !process.stdin.isTTY) process.stderr.write("\n");
    if (done || !/^y(es)?$/i.test(value.trim())) kept.push(other);
  }
  input.close();
  return kept;
}
