import type { Command } from "commander";
import type { Asset } from "../../codegen/assets/listing.ts";
import { fractionTable } from "../project/fraction-table.ts";
import { resolveProject } from "../project/project.ts";

export function register(program: Command): void {
  program
    .command("check")
    .description("print a game's diagnostics and sizes, and write no sketch")
    .argument("[entry]", "the game's entry file")
    .action(async (entry?: string) => {
      const project = resolveProject(entry);
      const { checkOrRefuse } = await import("../project/compile-project.ts");
      const { game, assets } = await checkOrRefuse(project);
      console.log(`${project.name} has no errors. Static RAM: ${game.staticRam.bytes} bytes.`);
      if (game.poolBytes !== undefined) console.log(`Pool: ${game.poolBytes} bytes.`);
      if (game.fractions.length > 0) console.log(fractionTable(game.fractions));
      if (assets.length > 0) console.log(flashTable(assets));
    });
}

function flashTable(assets: Asset[]): string {
  const sizeOf = (some: Asset[]): string => {
    const bytes = some.reduce((sum, asset) => sum + asset.bytes, 0);
    return `${some.some(({ isEstimate }) => isEstimate) ? "about " : ""}${bytes}`;
  };
  const rows = [...assets]
    .sort((a, b) => b.bytes - a.bytes)
    .map((asset) => `${sizeOf([asset]).padStart(12)}  ${asset.name} (${asset.summary})`);
  return [`Assets in flash: ${sizeOf(assets)} bytes.`, ...rows].join("\n");
}
