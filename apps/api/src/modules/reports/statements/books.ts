import { dayInZone, type Day } from '@tajir/domain';
import { fieldRefusal, Refusal } from '../../../platform/refusal';
import type { Asking } from '../serving/served-report';

/** Whose books are read, and on which day. */
export interface Books {
  merchant: { id: string; code: string; name: string };
  today: Day;
}

/** Books are kept for one whole merchant: a balance has no outlet. */
export function booksOf({ services, caller, scope }: Asking): Books {
  if (caller.outletIds) throw new Refusal('SPANS_OUTLETS');
  if (scope.outlets) throw fieldRefusal('outletId', 'unknownField');

  const [merchant] = scope.merchants;
  if (!merchant || scope.isAllMerchants) throw fieldRefusal('merchantId', 'required');
  return { merchant, today: dayInZone(services.now(), caller.institution.timeZone) };
}
