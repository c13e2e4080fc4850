import { showErrorToast } from '@tajir/ui-kit';
import { useState } from 'react';

/** Props for a button that acts without asking: it is held while it works, and a failure is shown. */
export function useAction(act: () => Promise<void>) {
  const [loading, setLoading] = useState(false);

  async function run() {
    setLoading(true);
    await act().catch(showErrorToast);
    setLoading(false);
  }

  return { loading, onClick: () => void run() };
}
