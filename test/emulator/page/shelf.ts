/** A stand-in for a browser's storage, which holds that many characters. */
export function shelf(quota = Infinity) {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join("").length > quota) throw new Error();
      items.set(key, value);
    },
  };
}
