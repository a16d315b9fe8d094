import fc from "fast-check";
import { expect, test } from "vitest";
import { SaveFile, SaveFileError } from "../../../emulator/console/index.ts";

const contents = (file) =>
  Array.from({ length: 12 }, (_, block) => file.getInteger(block) ?? file.getBlob(block));

function sample() {
  const file = SaveFile.create("Hopper", 3);
  file.setInteger(0, -2);
  file.setBlob(1, Uint8Array.of(7, 8));
  file.setBlob(2, Uint8Array.of(9));
  return file.toBytes();
}

test("any sequence of edits reads back from the bytes", () => {
  const edit = fc.tuple(
    fc.nat(11),
    fc.oneof(fc.integer(), fc.uint8Array(), fc.constantFrom("delete", "resize")),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: "max" }), (edits) => {
      const file = SaveFile.create("Hopper", 12);
      const model = Array(12).fill(undefined);
      for (const [block, value] of edits) {
        if (value === "resize") file.resize(block);
        else if (block >= file.blockCount) continue;
        else if (value === "delete") file.delete(block);
        else if (typeof value === "number") file.setInteger(block, value);
        else file.setBlob(block, value);
        model[block] = typeof value === "string" ? undefined : value;
        model.fill(undefined, file.blockCount);
      }
      expect(contents(SaveFile.parse(file.toBytes()))).toEqual(model);
    }),
    { seed: 1 },
  );
});

test("a file that is cut anywhere is refused", () => {
  const bytes = sample();
  for (let length = 0; length < bytes.length; length++) {
    expect(() => SaveFile.parse(bytes.slice(0, length))).toThrow(SaveFileError);
  }
});

test.each([
  [11, 0x83, "block 1 has an unknown type"],
  [21, 0, "block 2 overlaps another"],
  [21, 200, "block 2 starts past the end"],
  [31, 2, "block 2 runs past the end"],
])("a file whose byte %i is %i is refused: %s", (at, value, reason) => {
  expect(() => SaveFile.parse(sample().with(at, value))).toThrow(reason);
});

test("a block past the last cannot be written", () => {
  const file = SaveFile.parse(sample());
  expect(() => file.setBlob(3, Uint8Array.of(1))).toThrow("has 3 blocks, and no block 3");
  expect(file.toBytes()).toEqual(sample());
});
