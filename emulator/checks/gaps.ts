// An element of `new Array(length)` is missing in JavaScript until it is set, and zero on the
// console. JavaScript looks for a missing element in the prototype, so that is where every way of
// reading one can be seen.

/** Calls `onRead` when a method passes over a gap, and unless `mayBeRead`, when one is read. */
export function watchGaps<T>(array: T[], mayBeRead: boolean, onRead: (index: number) => void): T[] {
  let gapsLeft = array.length;
  const look = (key: string | symbol): void => {
    const index = typeof key === "string" ? Number(key) : NaN;
    if (index >= 0 && index < array.length) onRead(index);
  };
  const watcher = new Proxy(Array.prototype, {
    has: (methods, key) => (look(key), key in methods),
    get: (methods, key) => (mayBeRead || look(key), Reflect.get(methods, key)),
    set(methods, key, value) {
      const isSet = Reflect.set(methods, key, value, array);
      // Engines are quick only on a plain array.
      if (--gapsLeft <= 0 && Object.keys(array).length === array.length)
        Object.setPrototypeOf(array, methods);
      return isSet;
    },
  });
  return gapsLeft > 0 ? Object.setPrototypeOf(array, watcher) : array;
}

/** The elements, for a reader that is no part of the game. */
export function unwatched<T>(array: T[]): T[] {
  const isWatched = Array.isArray(array) && Object.getPrototypeOf(array) !== Array.prototype;
  return isWatched ? Object.assign(Array<T>(array.length), array) : array;
}
