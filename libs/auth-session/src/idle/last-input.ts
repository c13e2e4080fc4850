import { sharedStorage } from '../state/shared-storage';

/** Apart from `root`: it changes every second, and each change of that wakes every tab. */
const KEY = 'tajir-last-input';

/** When the user last did anything, in any tab. */
export const lastInputAt = (): number => Number(sharedStorage.getItem(KEY)) || 0;

export const noteInput = (): void => sharedStorage.setItem(KEY, String(Date.now()));

export const forgetInput = (): void => sharedStorage.removeItem(KEY);
