import { sortInPlace } from "../../common/sort.ts";
import { watchGaps } from "./gaps.ts";
import * as reasons from "./reasons.ts";
import type { Run, Site } from "./run.ts";

type Callback = (...values: unknown[]) => unknown;
type Compare = (a: unknown, b: unknown) => number;

export function arrayChecks(run: Run) {
  function outOfRange(site: Site, index: number, length: number): number {
    run.fail(site, reasons.badIndex(index, length, "array"));
    return index;
  }

  /** The console compares floats with `<`, and has no special place for `undefined`. */
  function checkSortable(site: Site, array: unknown[], compare: Compare | undefined): void {
    if (array.includes(undefined)) run.fail(site, reasons.unsortable("undefined"));
    if (compare || Array.isArray(array)) return;
    const has = (value: number): boolean => (array as unknown[]).some((n) => Object.is(n, value));
    if (has(NaN)) run.fail(site, reasons.unsortable("NaN"));
    if (has(-0) && has(0)) run.fail(site, reasons.unsortable("-0"));
  }

  function sort(site: Site, array: unknown[], compare?: Compare): unknown[] {
    checkSortable(site, array, compare);
    if (!compare || array.includes(undefined)) return array.sort(compare);
    const { length } = array;
    sortInPlace(array, (a, b) => {
      const order = compare(a, b);
      if (array.length !== length) run.fail(site, reasons.resized("sort", length, array.length));
      return order < 0;
    });
    return array;
  }

  return {
    index: (site: Site, index: number, length: number): number =>
      index >= 0 && index < length ? index : outOfRange(site, index, length),

    fill(site: Site, array: unknown[], value: unknown, start = 0, end = array.length): unknown[] {
      const { length } = array;
      if (start < 0 || start > length || end < 0 || end > length)
        run.fail(site, reasons.badFill(start, end, length));
      run.stepsLeft -= length >> 4;
      return array.fill(value, start, end);
    },

    subarray(site: Site, array: Int32Array, start = 0, end = array.length): Int32Array {
      if (start < 0 || start > end || end > array.length)
        run.fail(site, reasons.badView(start, end, array.length));
      return array.subarray(start, end);
    },

    set(site: Site, array: Int32Array, source: ArrayLike<number>, offset = 0): void {
      if (offset < 0 || offset + source.length > array.length)
        run.fail(site, reasons.badCopy(source.length, offset, array.length));
      run.stepsLeft -= source.length >> 4;
      array.set(source, offset);
    },

    /** Goes around a value that is stored in a list, or just after its last element. */
    noGap<T>(site: Site, value: T, list: unknown[], index: number): T {
      if (!(index >= 0 && index <= list.length)) outOfRange(site, index, list.length);
      return value;
    },

    /** On the console the gaps are `zeros`, or are `filled` with undefined and so may be read. */
    gaps: <T>(site: Site, form: "zeros" | "filled", array: T[]): T[] =>
      watchGaps(array, form === "filled", (index) => run.fail(site, reasons.unsetElement(index))),

    /** For the rows of `flat`, and for what a type guard has let through `filter`. */
    allPresent(site: Site, array: unknown[]): unknown[] {
      const at = array.findIndex((each) => each === null || each === undefined);
      if (at >= 0) run.fail(site, reasons.absentElement(at, array[at]));
      return array;
    },

    /** Goes around what is assigned to `length`. */
    shorter(site: Site, length: number, array: unknown[]): number {
      if (length < 0 || length > array.length)
        run.fail(site, reasons.badNewLength(length, array.length));
      return length;
    },

    /** Calls a method that goes on to an element which its callback has removed. */
    visit(
      site: Site,
      method: string,
      array: unknown[],
      callback: Callback,
      ...rest: unknown[]
    ): unknown {
      const { length } = array;
      const step = /Last|Right/.test(method) ? -1 : 1;
      const [isSearch, indexAt] = [method.startsWith("find"), method === "reduceRight" ? 2 : 1];
      const watched: Callback = (...values) => {
        const result = callback(...values);
        const next = (values[indexAt] as number) + step;
        if (next < length && next >= array.length && !(isSearch && result))
          run.fail(site, reasons.resized(method, length, array.length));
        return result;
      };
      return Reflect.apply(Reflect.get(array, method), array, [watched, ...rest]);
    },

    /** `Array.from` reads its source as it goes, where the console fixes the length first. */
    mapFrom(site: Site, owner: ArrayConstructor, source: unknown[], callback: Callback): unknown {
      const sizeOf = (): number => (source as unknown as Set<unknown>).size ?? source.length;
      const size = sizeOf();
      return owner.from(source, (item, index) => {
        const result = callback(item, index);
        if (sizeOf() !== size) run.fail(site, reasons.resized("from", size, sizeOf()));
        return result;
      });
    },

    sort,
    toSorted: (site: Site, array: unknown[], compare?: Compare): unknown[] =>
      sort(site, array.slice(), compare),
  };
}
