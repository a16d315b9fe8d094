// Turns a file of library vectors into a sketch that plays the cases which its seed names. It
// calls the library, or with `own` the drawing, text and pop-ups that a generated sketch carries.
import { readFileSync } from "node:fs";
import { supportFor, supportHeader } from "../../../codegen/cpp/support.ts";
import { packagePath } from "../../../common/package-root.ts";
import { INCLUDE_SUPPORT } from "../../../common/sketch.ts";
import { record } from "../../../emulator/backends/index.ts";
import { inputsOf } from "../../support/run-inputs.ts";

/** No run can press HOME on the stand-in, so the cases that do are left out. */
export function readVectors(topic) {
  const path = packagePath("test/fixtures/vectors", `${topic}.json`);
  const vectors = JSON.parse(readFileSync(path, "utf8"));
  return {
    ...vectors,
    cases: vectors.cases.filter((it) => masksOf(it).every((mask) => mask < 128)),
  };
}

const COLOR_PLACES = { setColor: [0, 1], fill: [0], clear: [0], drawPixel: [2] };
const RETURNS =
  /(^|\.)(get|random$|width|height|createColor|frame|readBuffer|play|tone|is|set(Blob)?$)|^(buttons|collide)\./;
const SPECIAL = {
  random: (args) => `random(${args})`,
  randomSeed: (args) => `randomSeed(${args})`,
  nextFrame: () => "nextFrame()",
  frameMillis: () => "frameMillis",
  "gb.frameCount": () => "gb.frameCount",
  setColorRgb: (args) => `gb.display.setColor(${args})`,
  readBuffer: ([index]) => `gb.display._buffer[${index}]`,
  writeBuffer: ([index, value]) => `gb.display._buffer[${index}] = ${value}`,
  "image.frame": ([image]) => `${image}.frame`,
  "save.getBlob": (args) => `getBlob(${args})`,
  "save.setBlob": ([block, bytes]) => `setBlob(${block}, ${bytes})`,
};

const bytesLiteral = (bytes) =>
  `"${bytes.map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("")}"`;

/** The support function for a call, which for some depends on the number of arguments. */
const OWN_NAMES = {
  fill: { 0: "fillAll", 1: "fillAll" },
  drawBitmap: { 4: "drawScaledBitmap", 5: "drawTurnedBitmap" },
  drawImage: { 5: "drawScaledImage", 7: "drawImagePart" },
  print: { 3: "printAt" },
  println: { 3: "printAt" },
};

function ownCall(receiver, method, args, values) {
  const name = `game::gbts::${OWN_NAMES[method]?.[args.length] ?? method}`;
  if (/^(print|popup)/.test(method)) {
    return `${name}(${args.map((arg) => (/^(true|false)$/.test(arg) ? `int(${arg})` : arg))})`;
  }
  if (receiver.startsWith("image_") && /^(width|height)$/.test(method))
    return `${receiver}.${method}`;
  if (!/^(draw|fill|clear)/.test(method)) return undefined;
  const all = [receiver, ...args];
  return values[2]?.imageData ? `game::gbts::drawImageData(${name}, ${all})` : `${name}(${all})`;
}

function argument(name, value, place, own) {
  if (typeof value === "boolean") return String(value);
  if (typeof value === "string")
    return bytesLiteral([...Buffer.from(value, own ? "utf8" : "latin1")]);
  if (typeof value === "number") {
    if (COLOR_PLACES[name.replace("lights.", "")]?.includes(place)) return `Color(${value})`;
    return name.startsWith("buttons.") && place === 0 ? `Button(${value})` : `number(${value | 0})`;
  }
  const [[kind, asset]] = Object.entries<string & number[]>(value);
  if (kind === "mode") return `ColorMode::${asset}`;
  if (kind === "index") return `ColorIndex(${asset})`;
  return kind === "bytes" ? `${bytesLiteral(asset)}, ${asset.length}` : `${kind}_${asset}`;
}

function statement([name, ...values], own) {
  const args = values.map((value, place) => argument(name, value, place, own));
  const [, part = "display", method] = /^(?:(\w+)\.)?(\w+)$/.exec(name);
  const receiver = part === "image" ? args[0] : part === "gb" ? "gb" : `gb.${part}`;
  const call =
    SPECIAL[name]?.(args) ??
    ((own && ownCall(receiver, method, args, values)) ||
      `${receiver}.${method}(${args.slice(+(part === "image"))})`);
  return RETURNS.test(name) ? `show(${call});` : `${call};`;
}

function caseFunction({ calls, frames = [], eachFrame = [] }, index, own) {
  const statements = (list) => list.map((call) => statement(call, own)).join("\n  ");
  const declare = (name) =>
    own
      ? `game::gbts::Sprite image_${name}; image_${name}.init(imageData_${name});`
      : `Image image_${name}(imageData_${name});`;
  const images = new Set([...calls, ...eachFrame].flat().flatMap((value) => value.image ?? []));
  return `static void case${index}() {
  ${[...images].map(declare).join(" ")}
  ${statements(calls)}
  for (int i = 0; i < ${frames.length}; i++) { nextFrame(); ${statements(eachFrame)} }
}`;
}

function assets({ fonts, bitmaps, palettes, images, saveDefaults }) {
  const declare = (group, declaration) => Object.entries(group ?? {}).map(declaration);
  const saveDefault = ({ block, type, value, length, bytes }) =>
    type === "int"
      ? `{${block}, SAVETYPE_INT, {${value}}, 0}`
      : `{${block}, SAVETYPE_BLOB, {.ptr = ${bytes ? bytesLiteral(bytes) : "nullptr"}}, ${length}}`;
  return [
    ...declare(fonts, ([name, data]) => `const uint8_t font_${name}[] = {${data}};`),
    ...declare(bitmaps, ([name, data]) => `const uint8_t bitmap_${name}[] = {${data}};`),
    ...declare(images, ([name, it]) => `const ${it.type}_t imageData_${name}[] = {${it.data}};`),
    ...declare(
      palettes,
      ([name, data]) => `const Color palette_${name}[] = {${data.map((c) => `Color(${c})`)}};`,
    ),
    ...declare(
      saveDefaults,
      ([name, list]) => `const SaveDefault defaults_${name}[] = {${list.map(saveDefault)}};`,
    ),
  ].join("\n");
}

export function vectorSketch(vectors, own = false) {
  const cases = vectors.cases.map((it, index) => caseFunction(it, index, own)).join("\n");
  const names = cases.match(/(?<=gbts::)\w+/g) ?? [];
  const support = supportFor(
    cases.includes("ColorMode::") && own ? [...names, "initDisplay"] : names,
  );
  const qualified = (statements) => statements.map((text) => `game::${text}`).join(" ");
  const ino = `#include <Gamebuino-Meta.h>
${INCLUDE_SUPPORT}
${assets(vectors)}
struct Blob { bool found; uint8_t bytes[64]; uint32_t size; };
uint32_t frameMillis, frameStart;
int firstCase, endCase;

int32_t number(int32_t value) { return value; }
template <typename T> void show(T value) { SerialUSB.print((long)value); SerialUSB.print(","); }
void show(bool value) { SerialUSB.print(value ? "true," : "false,"); }
void show(Blob blob) {
  SerialUSB.print(blob.found ? "{\\"found\\":true,\\"bytes\\":[" : "{\\"found\\":false,\\"bytes\\":[");
  for (uint32_t i = 0; i < blob.size; i++) show(blob.bytes[i]);
  SerialUSB.print("]},");
}
Blob getBlob(uint16_t block, uint32_t size) {
  Blob blob;
  memset(blob.bytes, 238, sizeof blob.bytes);
  blob.found = gb.save.get(block, blob.bytes, blob.size = size);
  return blob;
}
bool setBlob(uint16_t block, const void *bytes, uint32_t size) { return gb.save.set(block, bytes, size); }
// A case ends in the middle of a frame, before a pop-up is drawn, so the sketch takes the hash.
void showPictures() {
  uint32_t hash = 2166136261u;
  for (int i = 0; i < 10240; i++) hash = (hash ^ ((uint8_t *)gb.display._buffer)[i]) * 16777619u;
  SerialUSB.print("|");
  show(int32_t(hash));
  for (int i = 0; i < 8; i++) show(gb.lights._buffer[i]);
  SerialUSB.print("\\n");
}
void nextFrame() {
  ${qualified(support.frameEnd)}
  gb.waitForUpdate();
  frameMillis = millis() - frameStart;
  frameStart += frameMillis;
}

${cases}
void (*const cases[])() = {${vectors.cases.map((_, index) => `case${index}`)}};

void setup() {
  gb.begin();
  ${qualified(support.start)}
  firstCase = random(0x10000);
  endCase = random(0x10000);
}

void loop() {
  nextFrame();
  for (; firstCase < endCase; firstCase++) {
    gb.display.setPalette(Gamebuino_Meta::defaultColorPalette);
    gb.display.init(80, 64, ColorMode::rgb565);
    gb.lights.clear();
    gb.display.clear();
    cases[firstCase]();
    showPictures();
  }
}
`;
  return { ino, header: supportHeader(support) };
}

const masksOf = ({ calls, frames = [] }) => [
  ...calls.filter(([name]) => name === "nextFrame").map(([, mask]) => mask),
  ...frames,
];

/** Cases that leave no state but the display's can follow one another without a power-on. */
function batches(cases) {
  const isAlone = (it) =>
    it.frames || it.calls.some(([name]) => /^(next|save|sound|gui|gb)/.test(name));
  const starts = cases.flatMap((it, i) =>
    i === 0 || isAlone(it) || isAlone(cases[i - 1]) ? i : [],
  );
  return starts.map((start, i) => [start, starts[i + 1] ?? cases.length]);
}

/** For each case, what it should give and what the back end gave, in the same shape. */
export async function playVectors({ cases }, backend) {
  const outcomes = [];
  for (const [first, end] of batches(cases)) {
    const start = { seed: first * 0x10000 + end, card: cases[first].card ?? false };
    const run = await record(backend, inputsOf([0, ...masksOf(cases[first])], start));
    const logs = run.log.split("\n");
    cases.slice(first, end).forEach((it, i) => {
      const [returns, [hash, ...lights] = []] = (logs[i] ?? "")
        .split("|")
        .map((list) => JSON.parse(`[${list}]`.replaceAll(",]", "]")));
      const expected = {
        name: it.name,
        halts: it.halts ?? false,
        returns: [...(it.returns ?? []), ...(it.frameReturns ?? []).flat()],
        ...(it.hash && { hash: it.hash }),
        ...(it.lights && { lights: it.lights }),
        ...(it.file && !it.halts && { file: it.file }),
      };
      const actual = {
        name: it.name,
        halts: hash === undefined && (/halted/.test(run.failure?.message) || run.failure?.message),
        returns,
        hash: (hash >>> 0).toString(16).padStart(8, "0"),
        lights,
        file: run.save && Buffer.from(run.save).toString("hex"),
      };
      outcomes.push({ expected, actual });
    });
  }
  return outcomes;
}
