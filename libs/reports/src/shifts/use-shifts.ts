import { call } from '@tajir/api-client';
import { OUTSIDE_SHIFTS, shiftEndpoints, type Shift } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { useTranslation } from 'react-i18next';

/** Those of the signed-in merchant. */
export function useShifts() {
  return useQuery('shifts', (signal) => call(shiftEndpoints.getShifts, { query: {} }, { signal }));
}

/** Names a shift, the whole day, or what is outside its shifts. */
export function usePartName() {
  const { t } = useTranslation();
  return (key: string, shift?: Shift | null) =>
    shift?.name ?? t(key === OUTSIDE_SHIFTS ? 'shifts.outside' : 'shifts.wholeDay');
}
