import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeRle } from "../../../game/tools/formats/write.ts";
import { findTool } from "../../support/tools.ts";
import { temporaryFolder } from "../../support/workspace.ts";

function run(rle, generations, ...more) {
  const cwd = temporaryFolder({ "in.rle": rle });
  const args = [...more, "-m", String(generations), "-i", "1", "in.rle"];
  return { cwd, log: execFileSync(findTool("bgolly"), args, { cwd, stdio: "pipe" }).toString() };
}

/** The result as Macrocell, which alone of bgolly's outputs holds the position. */
export function golly(rle, generations) {
  const { cwd } = run(rle, generations, "-a", "HashLife", "-o", "out.mc");
  return readFileSync(join(cwd, "out.mc"), "utf8");
}

/** From generation 0 on. */
export function gollyPopulations(pattern, generations) {
  const lines = run(writeRle(pattern), generations).log.matchAll(/^[\d,]+: ([\d,]+)$/gm);
  return [...lines].map(([, count]) => Number(count.replaceAll(",", "")));
}
