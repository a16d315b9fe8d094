// Runs C++ expressions of the number support code on operands that arrive as messages.
import { expect } from "vitest";
import { withSupport } from "../../../bench/with-support.ts";
import { prepareSketch, record, type Target } from "../../../emulator/backends/index.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";

export type Operands = [a: number, b: number] | [text: string, b: number];
/** Each C++ expression over `a` or `text`, and `b`, with what JavaScript gives for it. */
export type Formulas = Record<string, (a: never, b: number) => number | boolean | string>;

const JOBS_A_FRAME = 100;

function sketchFor(groups: Formulas[]) {
  const cases = groups.map(
    (formulas, at) =>
      `case ${at}: ${Object.keys(formulas)
        .map((formula) => `show(${formula});`)
        .join("\n")} break;`,
  );
  const globals = withSupport(`
    char line[1000], *end = line;
    void show(const char* text) { end = strchr(strcpy(end, text), 0); *end++ = ' '; }
    void show(gbts::Double x) {
      const uint32_t halves[] = {uint32_t(x.bits() >> 32), uint32_t(x.bits())};
      for (int at = 0; at < 16; at++) *end++ = "0123456789abcdef"[halves[at / 8] << at % 8 * 4 >> 28];
      *end++ = ' ';
    }
    // A job's words: their count, the group, b, and then a or the text.
    union { uint32_t words[400]; char bytes[1600]; } job;
    uint32_t count;
    void receive(int32_t word) {
      job.words[count++] = word;
      if (count < job.words[0]) return;
      gbts::Double a, b;
      const char* text = job.bytes + 16;
      memcpy(&b, job.bytes + 8, 8);
      memcpy(&a, text, 8);
      switch (job.words[1]) { ${cases.join("\n")} }
      end[-1] = '\\n';
      SerialUSB.write(line, end - line);
      end = line;
      count = 0;
    }
    void frame() { if (gbts::beforeLoop) gbts::beforeLoop(receive); }`);
  return sketchOf({ globals, loop: "game::frame();" });
}

const wordsOf = (...numbers: number[]) => [...new Int32Array(Float64Array.from(numbers).buffer)];

function jobOf(group: number, [a, b]: Operands) {
  const payload = wordsOf(b);
  if (typeof a === "number") payload.push(...wordsOf(a));
  else {
    const bytes = new Uint8Array((Buffer.byteLength(a) + 4) & ~3);
    bytes.set(Buffer.from(a));
    payload.push(...new Int32Array(bytes.buffer));
  }
  return [payload.length + 2, group, ...payload];
}

const shown = (value) => (Object.is(value, -0) ? "-0" : String(value));
const scratch = Buffer.alloc(8);

/** Builds once. The result lists up to ten cases in which a group's C++ and JavaScript differ. */
export async function calculator(target: Target, groups: Formulas[]) {
  const { backend, warnings } = await prepareSketch(target, sketchFor(groups));
  expect(warnings).toBe("");
  return async (group: Formulas, cases: Operands[]) => {
    const messages = cases.map((operands, at) => ({
      frame: 1 + Math.floor(at / JOBS_A_FRAME),
      words: jobOf(groups.indexOf(group), operands),
    }));
    const run = await record(backend, inputsOf(messages.at(-1)!.frame, { messages }));
    expect(run.failure).toBeUndefined();
    const lines = run.log.trimEnd().split("\n");
    expect(lines.length).toBe(cases.length);
    const formulas = Object.entries(group);
    const differences: string[] = [];
    cases.forEach(([a, b], at) => {
      lines[at].split(" ").forEach((answer, column) => {
        const [formula, javascript] = formulas[column];
        const result = javascript(a as never, b);
        const expected = typeof result === "boolean" ? Number(result) : result;
        scratch.write(answer, "hex");
        const actual = typeof expected === "string" ? answer : scratch.readDoubleBE();
        if (Object.is(actual, expected) || differences.length === 10) return;
        const operands = `${shown(a)}, ${shown(b)}`;
        differences.push(`${formula} of ${operands} is ${shown(actual)}, not ${shown(expected)}`);
      });
    });
    return differences;
  };
}
