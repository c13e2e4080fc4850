import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { keepUnchanged } from './keep-unchanged';
import { isWiped, rootStore, syncWithStorage } from './root-store';

/** A part of the persisted state. What is missing from storage or damaged reads as `initial`. */
export function defineSlice<State>(
  name: string,
  schema: v.GenericSchema<unknown, State>,
  initial: NoInfer<State>,
) {
  let checked: { stored: unknown; state: State } = { stored: undefined, state: initial };

  function current(): State {
    const stored = rootStore.getState()[name];
    if (stored !== checked.stored) {
      const result = v.safeParse(schema, stored);
      const state = result.success ? keepUnchanged(checked.state, result.output) : initial;
      checked = { stored, state };
    }
    return checked.state;
  }

  /** The newest state, even if another tab wrote it an instant ago. */
  function read(): State {
    syncWithStorage();
    return current();
  }

  function update(change: (state: State) => State): void {
    const before = read();
    // An answer that arrives after a log-out must not bring anything back.
    if (isWiped(rootStore.getState())) return;

    const after = keepUnchanged(before, change(before));
    if (after !== before) rootStore.setState({ [name]: after });
  }

  const useValue = (): State => useSyncExternalStore(rootStore.subscribe, current);

  return { read, update, useValue };
}
