import { expect, test } from "vitest";
import { unifiedDiff } from "../../../cli/diff/unified-diff.ts";

const SKETCH = `namespace game {

static const uint8_t TABLE[] = {
  1, 2, inTable,
};

struct Ball {
  int32_t inStruct;

  void move(int32_t by) {
    inMethod();
  }
};

static int32_t wrapped(
  int32_t inParameters,
  int32_t size
) {
  if (isOdd(size)) {
    draw(
      inArguments
    );
  }
  return afterBlock;
}

constexpr int32_t outside = 1;

}  // namespace game
`;

const diff = (word, isColoured = false) =>
  unifiedDiff(
    { label: "old", sketch: SKETCH },
    { label: "new", sketch: SKETCH.replace(word, "changed") },
    isColoured,
  );

test.for([
  ["inTable", "static const uint8_t TABLE[]"],
  ["inStruct", "struct Ball"],
  ["inMethod", "void move(int32_t by)"],
  ["inParameters", "static int32_t wrapped("],
  ["inArguments", "static int32_t wrapped("],
  ["afterBlock", "static int32_t wrapped("],
  ["outside", ""],
])("a change of %s is headed by '%s'", ([word, header]) => {
  expect(/^@@ [^@]+ @@ ?(.*)$/m.exec(diff(word))[1]).toBe(header);
});

test("colours are added only when asked for", () => {
  expect(diff("inMethod")).not.toContain("\x1b");
  expect(diff("inMethod", true)).toContain(
    "\x1b[31m-    inMethod();\x1b[0m\n\x1b[32m+    changed();\x1b[0m\n",
  );
});
