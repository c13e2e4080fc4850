import type { PayerPage } from '@tajir/contracts';

export type Outcome =
  | 'succeeded'
  | 'alreadyPaid'
  | 'confirming'
  | 'unconfirmed'
  | 'flagged'
  | 'expired'
  | 'canceled'
  | 'unavailable';

interface Circumstances {
  /** This tab went to the gateway's page. */
  hasStartedPaying: boolean;
  /** It came back with the browser's Back, and so has probably not paid. */
  hasTurnedBack: boolean;
  isChecking: boolean;
}

/** What the page has to tell. Nothing, where it only asks for the payment. */
export function outcomeOf(
  { state, lastAttempt }: Pick<PayerPage, 'state' | 'lastAttempt'>,
  { hasStartedPaying, hasTurnedBack, isChecking }: Circumstances,
): Outcome | undefined {
  if (lastAttempt?.outcome === 'flagged' && state !== 'payable') return 'flagged';
  if (state === 'paid') return hasStartedPaying ? 'succeeded' : 'alreadyPaid';
  if (lastAttempt?.outcome === 'open' && hasStartedPaying && !hasTurnedBack) {
    return isChecking ? 'confirming' : 'unconfirmed';
  }
  return state === 'payable' ? undefined : state;
}
