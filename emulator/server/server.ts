import type { ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import type { Build, CyclesAnswer, SeedChoice, ServerEvent } from "../page/page-data.ts";
import { bundlePageCode } from "./browser-code.ts";
import { Builder, fingerprint, type GameSource } from "./builder.ts";
import { measureCycles } from "./cycles.ts";
import { renderPage } from "./html.ts";
import { usualPort } from "./listen.ts";
import { HEADERS, reply, serveRoutes, type PlayServer, type Routes } from "./routes.ts";
import { surroundings, Watcher } from "./watch.ts";

export interface ServerOptions {
  /** The first port to try; 0 is any. */
  port?: number;
  seed?: SeedChoice;
  /** Hears of the first build, and of each later one that differs. */
  onBuild?(build: Build, millis: number): void;
}

/** Serves the page, and sends it a new build after each edit. No request can name a file. */
export async function serveGame(source: GameSource, options: ServerOptions): Promise<PlayServer> {
  const { seed = 1, port: wantedPort = usualPort(source.name) } = options;
  const builder = new Builder(source);
  const watcher = new Watcher();
  const pages = new Set<ServerResponse>();

  const rebuild = async (previous?: Build): Promise<Build> => {
    const [startedAt, sketchBefore] = [Date.now(), builder.sketch];
    const next = await builder.build(previous && show);
    const more = next.game ? [] : surroundings(builder.files);
    watcher.follow(new Set([...builder.files, ...more]), startedAt);
    const { sketch } = builder;
    if (sketch !== sketchBefore) for (const page of pages) announce(page, { sketch });
    const isNews = next.id !== previous?.id || sketch !== sketchBefore;
    if (isNews) options.onBuild?.(next, Date.now() - startedAt);
    return next;
  };
  /** Resolves once the pages' sockets have had their turn, so that they reload meanwhile. */
  const show = async (next: Build): Promise<void> => {
    if (next.id === build.id) return;
    build = next;
    for (const page of pages) announce(page, { build });
    await setImmediate();
  };
  const [code, firstBuild] = await Promise.all([bundlePageCode(), rebuild()]);
  let build = firstBuild;
  let isWarm = false;
  const serverId = fingerprint([code, source.entry, source.name, seed]);
  const announce = (page: ServerResponse, news: Omit<ServerEvent, "serverId">): void => {
    page.write(`data: ${JSON.stringify({ serverId, ...news } satisfies ServerEvent)}\n\n`);
  };

  const routes: Routes = {
    "GET /": (_, response) => {
      const { sketch } = builder;
      const page = renderPage(code, { name: source.name, seed, build, sketch, serverId });
      reply(response, 200, "text/html", page);
    },
    "GET /builds": (_, response) => {
      response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" });
      response.write("retry: 500\n\n");
      pages.add(response.on("close", () => pages.delete(response)));
      announce(response, { build, sketch: builder.sketch });
      // The compiler's second run is far slower than its third, so it is not left to the first edit.
      if (!isWarm) watcher.poke();
      isWarm = true;
    },
    "GET /checked.js.map": (_, response) =>
      reply(response, 200, "application/json", JSON.stringify(builder.sourceMap() ?? null)),
    "POST /cycles": async (request, response) => {
      response.writeHead(200, { ...HEADERS, "content-type": "application/x-ndjson" });
      const tell = (line: CyclesAnswer): void => void response.write(`${JSON.stringify(line)}\n`);
      tell(await measureCycles(source.name, builder.sketch, request, tell));
      response.end();
    },
  };
  const server = await serveRoutes(routes, wantedPort);

  const closing = new AbortController();
  const watching = (async () => {
    while (await watcher.changed(closing.signal)) await show(await rebuild(build));
  })();

  return {
    ...server,
    async close() {
      closing.abort();
      await server.close();
      await watching;
    },
  };
}
