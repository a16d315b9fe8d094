/** An array or a typed array. */
interface Items<T> {
  readonly length: number;
  [index: number]: T;
}

/**
 * A stable sort in place. JavaScript leaves it to the engine which pairs a callback is asked about,
 * so a game has this one, which asks what `Sorter` asks on the console. V8 does the same for a
 * short array: it finds the run that the array starts with, and inserts the rest by halving.
 */
export function sortInPlace<T>(items: Items<T>, isBefore: (a: T, b: T) => boolean): void {
  const { length } = items;
  if (length < 2) return;
  const descends = isBefore(items[1], items[0]);
  let sorted = 2;
  while (sorted < length && isBefore(items[sorted], items[sorted - 1]) === descends) sorted++;
  for (let low = 0, high = sorted - 1; descends && low < high; low++, high--)
    [items[low], items[high]] = [items[high], items[low]];
  for (; sorted < length; sorted++) {
    let [low, high] = [0, sorted];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isBefore(items[sorted], items[middle])) high = middle;
      else low = middle + 1;
    }
    const item = items[sorted];
    for (let at = sorted; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }
}
