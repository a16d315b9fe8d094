import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo } from "node:net";
import { UsageError } from "../../common/user-error.ts";
import { fingerprint } from "./builder.ts";

export const LOOPBACK = "127.0.0.1";
const PORTS_TO_TRY = 20;

/** A browser keeps a save for each address, so each game has a port of its own, from 8100 to 8999. */
export function usualPort(gameName: string): number {
  return 8100 + (parseInt(fingerprint(gameName).slice(0, 8), 16) % 900);
}

/** Listens on the first free port from `wanted`, or failing that on any, and returns it. */
export async function listenOnFreePort(server: Server, wanted: number): Promise<number> {
  const nearby = Array.from({ length: PORTS_TO_TRY }, (_, step) => wanted + step);
  for (const port of [...nearby.filter((each) => each <= 65535), 0]) {
    try {
      await once(server.listen(port, LOOPBACK), "listening");
      return (server.address() as AddressInfo).port;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    }
  }
  throw new UsageError(`No port is free on ${LOOPBACK}. Close another server, and try again.`);
}

/**
 * Other sites can make a browser send requests to loopback, directly or under a name of theirs
 * that points there. The port is not checked, so that a forwarded one works.
 */
export function isFromOwnPage({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const isLocal = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host);
  return isLocal && (origin === undefined || origin === `http://${host}`);
}
