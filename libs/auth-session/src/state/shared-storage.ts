/** Holds what local storage refused, so that a tab works on where storage is blocked or full. */
const unsaved = new Map<string, string | null>();

function save(key: string, value: string | null) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Local storage, which every tab shares, except that it never throws. */
export const sharedStorage = {
  getItem(key: string): string | null {
    try {
      return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem: (key: string, value: string) => save(key, value),
  removeItem: (key: string) => save(key, null),
};
