import { SourceMap } from "node:module";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { copyOfGame, eventually, play } from "./browser.ts";

test("Variables follows the playhead, plots a number, and goes to its last change", async (context) => {
  const { entry, edit } = copyOfGame();
  const tab = await play(context, entry);
  await tab.drop("run.gbrec", '{"frames": 20, "buttons": {"LEFT": "4", "RIGHT": "9-10"}}');
  await tab.expectToast("The recording ends here");
  await tab.click("Variables");
  const row = (name) =>
    tab.page.locator("#variables button", { has: tab.page.getByText(name, { exact: true }) });
  await eventually(() => row("x").textContent()).toBe("x41");

  await row("x").click();
  await eventually(() => tab.text("#plot-range")).toBe("39 to 41");
  await tab.click("Last changed in frame 10");
  await eventually(() => row("x").textContent()).toBe("x41was 40");
  expect([await tab.frame(), await row("y").getAttribute("class")]).toEqual([10, " "]);
  await tab.click("Changed before that in frame 9");
  await tab.click("Changed before that in frame 4");
  await eventually(() => row("x").textContent()).toBe("x39was 40");

  edit("main.ts", "let x = 40;", "let x = 10;");
  await eventually(() => row("x").textContent()).toBe("x9was 10");
  await eventually(() => tab.text("#plot-range")).toBe("9 to 11");
  await tab.page.getByLabel("Filter the variables").pressSequentially("pres");
  await eventually(() => tab.page.locator("#variables .name").allTextContents()).toEqual([
    "main.ts",
    "presses",
  ]);
  expect(await tab.frame()).toBe(4);
});

/** The debugger's side of the game's worker, which is a target of its own. */
async function debuggerOf(page) {
  const browser = await page.context().newCDPSession(page);
  const { targetInfos } = await browser.send("Target.getTargets");
  const { targetId } = targetInfos.find(({ type }) => type === "worker");
  const { sessionId } = await browser.send("Target.attachToTarget", { targetId });
  const messages = [];
  browser.on("Target.receivedMessageFromTarget", ({ message }) =>
    messages.push(JSON.parse(message)),
  );
  const next = async (isWanted) => {
    await eventually(() => messages.some(isWanted)).toBe(true);
    return messages.splice(messages.findIndex(isWanted), 1)[0];
  };
  let count = 0;
  const send = async (method, params = {}) => {
    const id = ++count;
    await browser.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id, method, params }),
    });
    return (await next((message) => message.id === id)).result;
  };
  return { send, next };
}

test("the debugger has the game's own files, and long stops at a breakpoint are no fault", async (context) => {
  const { entry, edit } = copyOfGame();
  const heavy = `for (let round = 0; round < 6 && gb.buttons.pressed(BUTTON_B); round++) {
    planted += 12345;
    for (let turn = 0; turn < 100000; turn++) y = (y + 1) & 63;
  }`;
  edit("main.ts", "export function loop(): void {", `export function loop(): void {\n${heavy}`);
  const tab = await play(context, entry);
  await tab.letPass(1);
  const { send, next } = await debuggerOf(tab.page);
  await send("Debugger.enable");
  const { params: script } = await next(({ params }) => params?.sourceMapURL);
  const payload = await (await fetch(script.sourceMapURL)).json();
  expect(payload.sources.toSorted()).toEqual(["ink.ts", "main.ts"]);
  const source = readFileSync(entry, "utf8");
  expect(payload.sourcesContent).toContain(source);

  const { scriptSource } = await send("Debugger.getScriptSource", { scriptId: script.scriptId });
  const lineNumber = scriptSource.split("\n").findIndex((line) => line.includes("12345"));
  await send("Debugger.setBreakpointByUrl", { url: script.url, lineNumber });
  await tab.press("KeyZ");
  for (let round = 0; round < 6; round++) {
    const { params } = await next(({ method }) => method === "Debugger.paused");
    const { location } = params.callFrames[0];
    const origin = new SourceMap(payload).findEntry(location.lineNumber, location.columnNumber);
    expect(source.split("\n")[origin.originalLine]).toContain("planted += 12345");
    if (round === 0) await tab.page.getByText("At a breakpoint, or stuck").waitFor();
    else await sleep(1000);
    await send("Debugger.resume");
  }
  await eventually(
    async () => (await tab.page.isVisible("#problems")) || tab.page.isHidden("#replaying"),
  ).toBe(true);
  expect(await tab.text("#problems")).toBe("");
  await tab.letPass(5);
});
