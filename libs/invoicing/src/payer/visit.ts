import { LANGUAGES } from '@tajir/domain';
import * as v from 'valibot';

const KEY = 'tajir-payer-visit';

/** What this tab remembers across its trip to the gateway's page. */
const Visit = v.object({
  token: v.string(),
  language: v.picklist(LANGUAGES),
  hasStartedPaying: v.boolean(),
});
type Visit = v.InferOutput<typeof Visit>;

export function lastVisit(): Visit | undefined {
  try {
    return v.parse(Visit, JSON.parse(sessionStorage.getItem(KEY) ?? ''));
  } catch {
    return undefined;
  }
}

export function visitTo(token: string): Visit | undefined {
  const visit = lastVisit();
  return visit?.token === token ? visit : undefined;
}

export function rememberVisit(visit: Visit): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(visit));
  } catch {
    // With storage blocked, the payer comes back as if opening the link anew.
  }
}

const LEFT_FROM_HERE = 'leftForGateway';

/** Marks this entry of the history, which Back returns to and the gateway does not. */
export function leaveForGateway(address: string): void {
  history.replaceState(LEFT_FROM_HERE, '');
  location.assign(address);
}

export const hasComeBackByHistory = (): boolean => history.state === LEFT_FROM_HERE;
