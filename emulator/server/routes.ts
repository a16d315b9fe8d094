import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { isFromOwnPage, listenOnFreePort, LOOPBACK } from "./listen.ts";

export interface PlayServer {
  address: string;
  port: number;
  close(): Promise<void>;
}

/** By method and path, such as "GET /". */
export type Routes = Record<
  string,
  (request: IncomingMessage, response: ServerResponse) => void | Promise<void>
>;

export const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
  "cross-origin-resource-policy": "same-origin",
};

export async function serveRoutes(routes: Routes, wantedPort: number): Promise<PlayServer> {
  const server = createServer((request, response) => {
    if (!isFromOwnPage(request)) {
      return reply(response, 403, "text/plain", "Open the address that gbts play printed.\n");
    }
    const method = request.method === "HEAD" ? "GET" : request.method;
    const route = routes[`${method} ${request.url?.split("?")[0]}`];
    if (!route) return reply(response, 404, "text/plain", "There is only the page at /.\n");
    void route(request, response);
  });
  const port = await listenOnFreePort(server, wantedPort);
  return {
    address: `http://${LOOPBACK}:${port}/`,
    port,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { ...HEADERS, "content-type": `${type}; charset=utf-8` }).end(body);
}
