import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Refusal } from "../../../common/user-error.ts";
import { usualPort } from "../../../emulator/server/listen.ts";
import { serveGame } from "../../../emulator/server/server.ts";
import { temporaryFolder } from "../../support/workspace.ts";

const PATIENT = { timeout: 60_000, interval: 10 };

/** Serves a "game" whose sketch is the text of the file that its entry names. */
async function serve(files = {}, { port = 0, hook = undefined } = {}) {
  const root = temporaryFolder({ "main.ts": "a.ts", "a.ts": "one", "parts/x.ts": "", ...files });
  const entry = join(root, "main.ts");
  const compile = async () => {
    const part = join(root, readFileSync(entry, "utf8"));
    const sketch = readFileSync(part, "utf8");
    if (sketch === "bad") throw new Refusal("It is bad.");
    const script = () => ({ code: sketch, sites: [] });
    const game = {
      get sketch() {
        if (sketch === "unwritable") throw new Error("No sketch.");
        return { ino: sketch, header: "" };
      },
      script,
      staticRam: { bytes: 0, items: [] },
    };
    return { game, diagnostics: [], files: [entry, part] };
  };
  const builds = [];
  const source = { name: "Test", root, entry, compile, desktopHook: hook && join(root, hook) };
  const server = await serveGame(source, { port, onBuild: (build) => builds.push(build) });
  onTestFinished(() => server.close());
  const latest = () => builds.at(-1).game?.script.code ?? builds.at(-1).diagnostics[0].message;
  const until = (text) => expect.poll(latest, PATIENT).toContain(text);
  const write = (name, text) => writeFileSync(join(root, name), text);
  return { server, root, builds, until, write };
}

function ask({ port }, path, options = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, ...options }, async (response) => {
      resolve({ status: response.statusCode, text: (await response.toArray()).join("") });
    })
      .on("error", reject)
      .end(body);
  });
}

async function pageData(server) {
  const { text } = await ask(server, "/");
  return JSON.parse(/<script id="page-data"[^>]*>(.*?)<\/script>/s.exec(text)[1]);
}

test("it serves the page on loopback, and no file", async () => {
  const { server } = await serve();
  expect(server.address).toBe(`http://127.0.0.1:${server.port}/`);
  expect((await ask(server, "/?x=1")).text).toContain("<title>Test</title>");
  for (const path of ["/main.ts", "/../main.ts", "/%2e%2e/main.ts", "//", "/%", "/constructor"]) {
    expect((await ask(server, path)).status, path).toBe(404);
  }
});

test("it answers its own page alone", async () => {
  const { server } = await serve();
  const status = async (headers) => (await ask(server, "/", { headers })).status;
  expect(await status({ host: "localhost:9", origin: "http://localhost:9" })).toBe(200);
  expect(await status({ host: "games.example" })).toBe(403);
  expect(await status({ host: "127.0.0.1.games.example" })).toBe(403);
  expect(await status({ origin: "http://games.example" })).toBe(403);
  expect(await status({ origin: "null" })).toBe(403);
});

test("a taken port is passed over, and a game's usual port never changes", async () => {
  const first = await serve();
  const second = await serve({}, { port: first.server.port });
  expect(second.server.port).not.toBe(first.server.port);
  expect((await ask(second.server, "/")).status).toBe(200);
  // Browsers keep saves by address.
  expect(usualPort("GameOfLife")).toBe(8735);
});

test("it follows an editor that saves by renaming, or by removing first", async () => {
  const { server, root, until, write } = await serve();
  for (const text of ["two", "three"]) {
    write(".a.ts.swp", text);
    renameSync(join(root, ".a.ts.swp"), join(root, "a.ts"));
    await until(text);
  }
  rmSync(join(root, "a.ts"));
  await until("ENOENT");
  write("a.ts", "four");
  await until("four");
  const changes = (await pageData(server)).sketch.hunks[0].lines.filter((line) =>
    /^[+-]/.test(line),
  );
  expect(changes).toEqual(["-three", "+four"]);
});

test("a build whose sketch cannot be written is taken back", async () => {
  const { server, until, write } = await serve();
  write("a.ts", "unwritable");
  await until("No sketch.");
  const { build, sketch } = await pageData(server);
  expect([build.game, sketch.text]).toEqual([undefined, "one"]);
});

test("it starts on a broken program, and sees the missing file appear", async () => {
  const { until, write } = await serve({ "main.ts": "parts/new.ts" });
  await until("ENOENT");
  write("parts/new.ts", "found");
  await until("found");
  write("parts/new.ts", "bad");
  await until("It is bad.");
});

test("it sees the correction of a file that no build has named", async () => {
  const { until, write } = await serve({ "main.ts": "parts/x.ts", "parts/x.ts": "bad" });
  await until("It is bad.");
  write("parts/x.ts", "good");
  await until("good");
});

test("a broken hook is a diagnostic with its line, until it is corrected", async () => {
  const { builds, until, write } = await serve(
    { "hook.ts": "\nexport default {;" },
    { hook: "hook.ts" },
  );
  const location = { file: "hook.ts", line: 2, sourceLine: "export default {;" };
  expect(builds[0].diagnostics).toMatchObject([{ severity: "error", location }]);
  write("hook.ts", "export default {};");
  await until("one");
});

test("a game's text cannot end the script that carries it", async () => {
  const { server } = await serve({ "a.ts": "</script><!-- {head} --> $&" });
  expect((await pageData(server)).sketch.text).toBe("</script><!-- {head} --> $&");
});

test("a request for cycles that holds no recording gets the reason", async () => {
  const { server } = await serve();
  const { text } = await ask(server, "/cycles", { method: "POST" }, "nonsense");
  expect(JSON.parse(text).error).toContain("not JSON");
});
