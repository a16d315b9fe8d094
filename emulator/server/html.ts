import { readFileSync } from "node:fs";
import { packagePath } from "../../common/package-root.ts";
import type { PageData } from "../page/page-data.ts";
import type { About } from "./about.ts";
import type { PageCode } from "./browser-code.ts";

/**
 * The whole page as one file. Its policy lets it reach its own server, and a bundle nothing. With
 * `about` it opens for a player.
 */
export function renderPage(
  code: PageCode,
  data: Omit<PageData, "worker" | "firmwareWorker">,
  about?: About,
): string {
  const title = asText(about?.title ?? data.name);
  const policy = [
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval' blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    `connect-src ${data.serverId ? "'self'" : "'none'"}`,
  ];
  const { worker, firmwareWorker } = code;
  const json = JSON.stringify({ ...data, worker, firmwareWorker }).replaceAll("<", "\\u003c");
  const parts: Record<string, string> = {
    head: [
      `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`,
      `<title>${title}</title>`,
      `<style>${code.style}</style>`,
      // Until a script has run, the page shows only that it needs one.
      `<script>document.documentElement.dataset.audience = "${about ? "player" : "developer"}"</script>`,
    ].join("\n"),
    title,
    about: asText(about?.line ?? ""),
    icons: readPart("icons.svg"),
    panels: readPart("panels/panels.html"),
    scripts: [
      `<script id="page-data" type="application/json">${json}</script>`,
      `<script>${code.script}</script>`,
    ].join("\n"),
  };
  return readPart("index.html").replace(/<!-- \{(\w+)\} -->/g, (_, name: string) => parts[name]);
}

function asText(text: string): string {
  return text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function readPart(file: string): string {
  return readFileSync(packagePath("emulator/page", file), "utf8");
}
