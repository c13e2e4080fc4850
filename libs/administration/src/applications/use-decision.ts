import type { ApplicationReview } from '@tajir/contracts';
import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';

/** What each part of the review page is given. */
export interface ReviewProps {
  review: ApplicationReview;
  reload: () => void;
}

/** Sends a decision, and reloads after a refusal too: someone else may have decided first. */
export function useDecision(reload: () => void) {
  const [isBusy, setIsBusy] = useState(false);

  async function decide(send: () => Promise<void>) {
    setIsBusy(true);
    await send().catch(showErrorToast);
    setIsBusy(false);
    reload();
  }

  return { isBusy, decide: (send: () => Promise<void>) => void decide(send) };
}
