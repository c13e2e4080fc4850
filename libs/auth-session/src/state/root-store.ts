import * as v from 'valibot';
import { persist, type PersistStorage } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';
import { sharedStorage } from './shared-storage';

const KEY = 'root';
const VERSION = 1;
const RESTORE_TIMEOUT_MS = 5000;

/** Slices by name, unchecked: each checks its own, and those not loaded in this tab pass through. */
type Slices = Record<string, unknown>;

const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ state: v.record(v.string(), v.unknown()), version: v.literal(VERSION) }),
);

export const isWiped = (slices: Slices) => Object.keys(slices).length === 0;

const storage: PersistStorage<Slices> = {
  getItem(key) {
    const stored = v.safeParse(Stored, sharedStorage.getItem(key));
    return stored.success ? stored.output : null;
  },
  setItem(key, value) {
    if (isWiped(value.state)) sharedStorage.removeItem(key);
    else sharedStorage.setItem(key, JSON.stringify(value));
  },
  removeItem: sharedStorage.removeItem,
};

export const rootStore = createStore<Slices>()(
  persist(() => ({}), {
    name: KEY,
    version: VERSION,
    storage,
    skipHydration: true,
    // Storage is the truth: what another tab removed is gone here too.
    merge: (stored) => ({ ...(stored as Slices | undefined) }),
  }),
);

/** Takes in what other tabs have written, without waiting for the browser to announce it. */
export function syncWithStorage(): void {
  void rootStore.persist.rehydrate();
}

/** Restores the persisted state, and follows other tabs from then on. */
export async function restoreState(): Promise<void> {
  addEventListener('storage', ({ key }) => {
    if (key === KEY || key === null) syncWithStorage();
  });
  await Promise.race([
    rootStore.persist.rehydrate(),
    new Promise((resolve) => setTimeout(resolve, RESTORE_TIMEOUT_MS)),
  ]);
}

/** Replaces every slice. With none left, the key itself leaves storage. */
export function resetState(slices: Slices = {}): void {
  rootStore.setState(slices, true);
}
