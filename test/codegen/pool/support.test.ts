// The pool's C++, called by hand and compared with JavaScript.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { withSupport } from "../../../bench/with-support.ts";
import { supportFor } from "../../../codegen/cpp/support.ts";
import { quoted } from "../../../codegen/print/text.ts";
import { packagePath } from "../../../common/package-root.ts";
import { runSketch } from "../../../emulator/backends/index.ts";
import { inputsOf, sketchOf } from "../../support/run-inputs.ts";
import { needs } from "../../support/tools.ts";

const poolOf = (bytes, roots = "", layouts = "") => `
  GBTS_POOL(${bytes}); // gbts::GBTS_POOL gbts::GBTS_LAYOUTS gbts::collectAll
  GBTS_LAYOUTS(${layouts});
  void* const gbts::poolRoots[] = {${roots} nullptr};`;

const TEXTS = ["", "a", "ab a,b,,ab", " \t é♥ÀÞ×÷þ\u00a0\u2003", "a😀b\0", "\uff21"];
const WANTED = ["", "a", "ab", ",", "b\0", "♥"];
const POSITIONS = [-100, -2, 0, 1, 2, 3, 5, 100];
const cpp = (value) => (typeof value === "string" ? quoted(value) : value);

/** Each is C++ over `t`, `w`, `i` and `j`, and the same in JavaScript. */
const TEXT_CALLS = {
  "gbts::indexOfText(t, w, i)": (t, w, i) => t.indexOf(w, i),
  "gbts::lastIndexOfText(t, w, i)": (t, w, i) => t.lastIndexOf(w, i),
  "gbts::startsWith(t, w, i)": (t, w, i) => t.startsWith(w, i),
  "gbts::endsWith(t, w, i)": (t, w, i) => t.endsWith(w, i),
  "gbts::sliceText(t, i, j)": (t, w, i, j) => t.slice(i, j),
  "gbts::substring(t, i, j)": (t, w, i, j) => t.substring(i, j),
  "gbts::padStart(t, i, w)": (t, w, i) => t.padStart(i, w),
  "gbts::padEnd(w, i)": (t, w, i) => w.padEnd(i),
  "gbts::concat(gbts::trim(t), 1, gbts::trimStart(t), true, gbts::trimEnd(t))": (t) =>
    `${t.trim()}1${t.trimStart()}true${t.trimEnd()}`,
  "gbts::toUpperCase(t)": (t) => t.toUpperCase(),
  "gbts::toLowerCase(t)": (t) => t.replace(/[^\uff21]/gu, (each) => each.toLowerCase()),
  "gbts::repeat(w, i & 3)": (t, w, i) => w.repeat(i & 3),
  'gbts::replaceFirst(t, w, "_")': (t, w) => t.replace(w, "_"),
  'gbts::replaceAll(t, w, "_")': (t, w) => t.replaceAll(w, "_"),
  'gbts::join(gbts::split<const char*>(t, w), "|")': (t, w) => t.split(w).join("|"),
  "gbts::compareText(t, w) < 0": (t, w) => t < w,
  "gbts::compareText(t + (*t == 'a'), TEXTS[5]) < 0": (t) => t.replace(/^a/, "") < TEXTS[5],
  "gbts::isSameText(gbts::concat(t), w)": (t, w) => t === w,
};

/** The same over a list `a` of 1 to 5, whose contents are shown afterwards. */
const LIST_CALLS = {
  "gbts::join(gbts::slice<int16_t>(a, i, j))": (a, i, j) => a.slice(i, j),
  "gbts::join(gbts::spliced<int32_t>(a, i, j))": (a, i, j) => [...a].splice(i, j),
  "(a.remove(i, j), 0)": (a, i, j) => (a.splice(i, j), 0),
  "a.insert(a, i, j)": (a, i, j) => (a.splice(i, j, ...a), a.length),
  "a.insert(gbts::gather<int8_t>(8, 9), i, j)": (a, i, j) => (a.splice(i, j, 8, 9), a.length),
  "(gbts::fill(a, 7, i, j), 0)": (a, i, j) => (a.fill(7, i, j), 0),
  "(a.append(a), a.unshift(6), a.pop(), a.shift())": (a) => (a.push(...a), a.pop(), 6),
  "(gbts::reverse(a), a.truncate(i & 3), a.push(0))": (a, i) => (
    a.reverse().splice(i & 3),
    a.push(0)
  ),
  "(gbts::copy(a, gbts::gather<int32_t>(0, 0), i & 3), 0)": (a, i) => (a.splice(i & 3, 2, 0, 0), 0),
};

const CALLS = `
  const char* const TEXTS[] = {${TEXTS.map(cpp)}};
  const char* const WANTED[] = {${WANTED.map(cpp)}};
  const int32_t POSITIONS[] = {${POSITIONS}};
  void run() {
    for (auto t : TEXTS) for (auto w : WANTED) for (auto i : POSITIONS) {
      gbts::Temporaries temporaries;
      const int32_t j = POSITIONS[(uint8_t(*w) + i) & 7];
      ${Object.keys(TEXT_CALLS).map((call) => `gbts::log(${call})`)};
    }
    for (auto i : POSITIONS) for (auto j : POSITIONS) {
      gbts::Temporaries temporaries;
      gbts::List<uint8_t> a;
      ${Object.keys(LIST_CALLS).map(
        (call) => `a = gbts::listOf<uint8_t>(gbts::gather<uint8_t>(1, 2, 3, 4, 5)),
          gbts::log(${call}), gbts::log(gbts::join(a))`,
      )};
    }
  }
  ${poolOf(2000)}`;

function expectedCalls() {
  const lines = [];
  for (const t of TEXTS)
    for (const w of WANTED)
      for (const i of POSITIONS) {
        const j = POSITIONS[((Buffer.from(w)[0] ?? 0) + i) & 7];
        lines.push(...Object.values(TEXT_CALLS).map((call) => String(call(t, w, i, j))));
      }
  for (const i of POSITIONS)
    for (const j of POSITIONS)
      for (const call of Object.values(LIST_CALLS)) {
        const a = [1, 2, 3, 4, 5];
        lines.push(String(call(a, i, j)), String(a));
      }
  return lines;
}

const VALUES = `
  using gbts::Double; using gbts::Optional; using gbts::Nothing; using gbts::List; using gbts::Span;
  enum class Tone : uint8_t { low, high };
  constexpr Optional<Double> TABLE[] = {5, 0.5, gbts::nullOf<Optional<Double>>(), {}};
  constexpr List<bool> NO_LIST = nullptr;
  static_assert(sizeof(NO_LIST) == sizeof(void*) && sizeof(Nothing) == 1, "");
  const char WIDE[][4] = {"…", "♥"};
  template <typename X> void showAbsent() {
    const X null = gbts::nullOf<X>();
    gbts::log(gbts::isAbsent(X()), gbts::isNull(X()), gbts::isAbsent(null), gbts::isNull(null), null == X(), null != X());
  }
  void run() {
    showAbsent<const char*>(); showAbsent<void (*)()>(); showAbsent<Span<const int8_t>>(); showAbsent<Nothing>();
    showAbsent<List<int32_t>>(); showAbsent<gbts::Map<bool, Tone>>(); showAbsent<gbts::Set<Tone>>(); showAbsent<Optional<Tone>>();
    const Optional<uint8_t> small = 44;
    const Optional<uint32_t> large = 4294967295u;
    gbts::log(small == 300, 44 == small, large == -1, TABLE[0] == 5, TABLE[3] == Nothing(), Nothing() != TABLE[2], small == large);
    gbts::log(gbts::join(Span<const Optional<Double>>(TABLE)), gbts::NumberText(1), gbts::join(gbts::gather<Tone>(Tone::high)));
    gbts::log(gbts::join(gbts::gather<Optional<int16_t>>(small, Nothing(), -1)), gbts::join(gbts::gather<bool>(true)));
    gbts::log(gbts::concat(INT32_MIN, 4294967295u, int64_t(-9007199254740991), int8_t(-1), 0), gbts::RadixText(-255, 16).text());
    gbts::log(gbts::charAt("a♥é", 1, WIDE), gbts::charAt("a♥é", 2, WIDE), gbts::fromCharCodes(gbts::gather<int32_t>(65, 0x10e9, 0x100e9, 0xd83d, 0xde00)));
    uint8_t rows[2][2] = {{1, 2}, {3, 4}};
    const auto flat = gbts::flat<int32_t>(Span<uint8_t[2]>(rows), 2);
    gbts::log(gbts::join(gbts::flat<Double>(gbts::gather<Span<int32_t>>(flat, flat))), gbts::join(gbts::gather<int32_t>(0, gbts::all(rows[1]), gbts::all(flat))));

    const auto numbers = gbts::makeSet<Double>();
    numbers.add(-0.0); numbers.add(gbts::NaN); numbers.add(0); numbers.add(gbts::NaN);
    gbts::log(gbts::join(numbers.keys()), gbts::NumberText(1 / numbers.keys()[0]));
    const auto record = gbts::makeMap<const char*, int8_t>();
    for (auto key : gbts::split<const char*>("b 10 a 9 01 4294967295 b 4294967294", " ")) record.setProperty(key, *key);
    gbts::log(gbts::join(record.keys()), record.find("a"), record.remove("c"));
    const auto bytes = gbts::makeMap<uint8_t, bool>();
    for (int32_t i = 0; i < 6; i++) bytes.set(i, true);
    gbts::Cursor cursor;
    while (cursor.advance(bytes)) {
      const int32_t key = bytes.keys()[cursor.position()];
      gbts::log(key, bytes.has(key + 256));
      bytes.remove(key); bytes.remove(key + 1);
      if (key == 4) bytes.clear(), bytes.set(9, false);
    }
    for (auto order : {"", "1", "97531", "1122", "3141592653589793", "8642013579"}) {
      const auto digits = gbts::split<const char*>(order, "");
      gbts::Sorter sorter;
      while (sorter.nextPair(digits)) sorter.answer(*digits[sorter.left()] / 2 < *digits[sorter.right()] / 2);
      gbts::log(gbts::join(digits, ""));
    }
  }
  ${poolOf(2000)}`.replace(
  /for \(auto order : (\{.*?\})\)/,
  "const char* const ORDERS[] = $1; for (auto order : ORDERS)",
);

const EXPECTED_VALUES = [
  ...Array(8).fill("truefalsetruetruefalsetrue"),
  "falsetruefalsetruetruetruefalse",
  "5,0.5,,11",
  "44,,-1true",
  "-21474836484294967295-9007199254740991-10-ff",
  "♥éA\u10e9é😀",
  "1,2,3,4,1,2,3,40,3,4,1,2,3,4",
  "0,NaNInfinity",
  "9,10,4294967294,b,a,01,42949672954false",
  ...["0false", "2false", "4false", "9false"],
  ...["", "1", "97531", "1122", "3141592653589793", "8642013579"].map((order) =>
    [...order].sort((a, b) => (a >> 1) - (b >> 1)).join(""),
  ),
];

// It makes about a hundred times what the pool holds, with cycles, and keeps a little.
const CHURN = `
  struct Node { int8_t id; Node* next; virtual const char* name() { return ""; } };
  struct Named : Node {
    gbts::Span<Node*> friends; const char* label;
    Named* init(int32_t n) { id = n; friends = gbts::gather<Node*>(this, nullptr); label = gbts::concat("n", n); next = this; return this; }
    const char* name() override { return label; }
  };
  struct Plain { int32_t value; };
  gbts::Map<const char*, gbts::List<Node*>> groups;
  void run() {
    groups = gbts::makeMap<const char*, gbts::List<Node*>>();
    groups.set(gbts::concat("a", 1), gbts::listOf<Node*>());
    gbts::collectAll();
    Plain* const older = gbts::pooled(Plain{7});
    gbts::Span<Node*> last = nullptr;
    const char* text = "";
    gbts::Region region;
    for (int32_t i = 0; i < 2000; i++) {
      region.beforeTurn(last, text);
      Node* const node = gbts::make<Named>()->init(i);
      last = gbts::as<Named>(node)->friends;
      gbts::makeArray<Node*>(0);
      if (i % 400 == 0) groups.values()[0].push(node), text = gbts::concat(text, i);
    }
    region.afterLoop(last, text);
    gbts::log(older->value, " ", last[0]->name(), " ", text);
    gbts::collectAll();
    for (Node* node : groups.values()[groups.find("a1")]) gbts::log(gbts::as<Named>(node)->friends[0]->next->name());
    groups = nullptr;
    gbts::collectAll();
    gbts::log(int32_t(gbts::poolTop - gbts::pool));
  }
  ${poolOf(1200, "&groups,", "gbts::Traced<Named, GBTS_FIELD(Named, next), GBTS_FIELD(Named, friends), GBTS_FIELD(Named, label)>")}`;

describe.each([
  ["host", "g++"],
  ["arm", "arm-none-eabi-g++"],
])("on %s", (target, compiler) => {
  async function linesOf(context, code) {
    needs(context, compiler);
    const sketch = sketchOf({ globals: withSupport(code), setup: "game::run();" });
    const { log, warnings, failure } = await runSketch(target, sketch, inputsOf(1));
    expect({ warnings, failure }).toEqual({ warnings: "" });
    return log.split("\n").slice(0, -1);
  }

  test("texts and lists behave as JavaScript's", async (context) => {
    const [lines, expected] = [await linesOf(context, CALLS), expectedCalls()];
    // The emulator faults on half of a surrogate pair.
    const isWhole = (_, at) => expected[at].isWellFormed();
    expect(lines.filter(isWhole)).toEqual(expected.filter(isWhole));
  });

  test("so do absent values, maps and sorting", async (context) => {
    expect(await linesOf(context, VALUES)).toEqual(EXPECTED_VALUES);
  });

  test("a collection keeps what can be reached, and frees the rest", async (context) => {
    const kept = ["n0", "n400", "n800", "n1200", "n1600"];
    expect(await linesOf(context, CHURN)).toEqual(["7 n1999 040080012001600", ...kept, "0"]);
  });
});

test("no other support code brings the pool into a sketch", () => {
  const pooled = /^(pool|lists|arrays|texts)\b/;
  const names = readdirSync(packagePath("codegen/support"), { recursive: true })
    .filter((file) => file.endsWith(".h") && !pooled.test(file))
    .map((file) => basename(file, ".h"));
  const free = ["charAt", "isSameText", "compareText", "indexOfText", "endsWith", "IntegerText"];
  const { definitions } = supportFor([...names, ...free, "Sorter", "reverse"]);
  expect(definitions.filter((code) => /poolTop/.test(code))).toEqual([]);
});
