import { call } from '@tajir/api-client';
import { analyticsEndpoints } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { outletsOf, type MerchantScope } from './analytics-scope';

/** The merchant's group and chain, and its outlets and terminals within the scope. */
export function useCountedMerchant(scope: MerchantScope) {
  const body = { env: scope.env, merchantId: scope.merchantId, outlets: outletsOf(scope) };
  return useQuery(body, (signal) =>
    call(analyticsEndpoints.countOutletsAndTerminals, { body }, { signal }),
  );
}
