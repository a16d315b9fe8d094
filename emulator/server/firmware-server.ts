import type { Firmware } from "../page/firmware/protocol.ts";
import { bundlePageCode } from "./browser-code.ts";
import { renderPage } from "./html.ts";
import { reply, serveRoutes, type PlayServer, type Routes } from "./routes.ts";

/** Serves the page with a firmware in it. Each load of the page reads the firmware again. */
export async function serveFirmware(read: () => Firmware, port: number): Promise<PlayServer> {
  const code = await bundlePageCode();
  const routes: Routes = {
    "GET /": (_, response) => {
      try {
        const firmware = read();
        const build = { id: "", diagnostics: [] };
        const page = renderPage(code, { name: firmware.fileName, seed: 1, build, firmware });
        reply(response, 200, "text/html", page);
      } catch (error) {
        reply(response, 500, "text/plain", `${(error as Error).message}\n`);
      }
    },
  };
  return serveRoutes(routes, port);
}
