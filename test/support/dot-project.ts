import { realpathSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./workspace.ts";

export const dotGame = ({ row = 7, trail = 4, more = "" } = {}) => `
import { gb, RED } from "gamebuino-ts";

const ROW = ${row};
const trail = new Uint8Array(${trail});

export function loop(): void {
  const x = gb.frameCount % 80;${more}
  trail[x % trail.length] = x;
  gb.display.clear();
  gb.display.drawPixel(trail[0], ROW, RED);
}
`;

/** A project with a tiny game, at a path that a shell would stumble on. */
export function dotProject(settings = {}, files = {}) {
  const folder = "Zoé's $games & more";
  const all = {
    "package.json": JSON.stringify({ gamebuino: { name: "DotGame", ...settings } }),
    "main.ts": dotGame(),
    ...files,
  };
  const inFolder = Object.entries(all).map(([name, content]) => [join(folder, name), content]);
  return join(realpathSync(temporaryFolder(Object.fromEntries(inFolder))), folder);
}
