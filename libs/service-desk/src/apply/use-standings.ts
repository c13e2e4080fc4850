import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { BANK_PRODUCTS, PRODUCT_FLAGS, requestEndpoints, type BankProduct } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';

export type Standing = 'on' | 'applied' | 'off';

/** Which products the merchant has, and which it has applied for. */
export function useStandings() {
  const { merchantId, permissions } = useSession();
  const open = useQuery(merchantId, (signal) =>
    call(
      requestEndpoints.listMerchantRequests,
      {
        params: { merchantId: merchantId ?? '' },
        query: { filters: { status: { eq: 'PENDING' }, requestType: { in: [...BANK_PRODUCTS] } } },
      },
      { signal },
    ),
  );

  const applicationFor = (product: BankProduct) =>
    open.data?.data.find(({ requestType }) => requestType === product);

  /** Nothing, until the open applications are known. */
  function standingOf(product: BankProduct): Standing | undefined {
    if (permissions?.[PRODUCT_FLAGS[product]]) return 'on';
    return open.data && (applicationFor(product) ? 'applied' : 'off');
  }

  return { standingOf, applicationFor, errorMessage: open.errorMessage, reload: open.reload };
}

export type Standings = ReturnType<typeof useStandings>;
