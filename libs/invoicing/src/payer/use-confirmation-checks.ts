import { call } from '@tajir/api-client';
import { payerEndpoints } from '@tajir/contracts';
import { useEffect, useEffectEvent, useState } from 'react';

/** About a minute in all. After that the server goes on asking by itself. */
const PAUSES_SECONDS = [0, 2, 2, 3, 3, 5, 5, 10, 10, 20];

/** While an attempt is open, has the gateway asked about it at growing intervals. */
export function useConfirmationChecks(token: string, isOpen: boolean, onChecked: () => void) {
  const [checks, setChecks] = useState(0);
  const announce = useEffectEvent(onChecked);
  const pause = PAUSES_SECONDS[checks];

  useEffect(() => {
    if (!isOpen || pause === undefined) return;
    let isWanted = true;

    async function check() {
      // One check that fails says nothing of the payment, and the next may get through.
      await call(payerEndpoints.checkPayment, { params: { token } }).catch(() => undefined);
      if (!isWanted) return;
      announce();
      setChecks(checks + 1);
    }

    const timer = setTimeout(() => void check(), pause * 1000);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [token, isOpen, checks, pause]);

  return { isChecking: pause !== undefined, checkAgain: () => setChecks(0) };
}
