import { useLocation, useNavigate } from 'react-router';

const SPENT = 'spent';

/** Takes a used token out of the address, so that a reload shows the success and not a refusal. */
export function useSpentLink() {
  const navigate = useNavigate();
  return {
    isSpent: useLocation().state === SPENT,
    markSpent: () => navigate('.', { state: SPENT, replace: true }),
  };
}
