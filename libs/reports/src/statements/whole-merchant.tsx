import { IconBuildingStore, IconLock } from '@tabler/icons-react';
import { useSession } from '@tajir/auth-session';
import { Code } from '@tajir/contracts';
import { useAddress } from '@tajir/data-kit';
import { EmptyState } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as v from 'valibot';

/** Books have no outlet, so the one selected in the shell plays no part. */
export interface BooksScope {
  env: string;
  merchantId: string;
}

/** The signed-in merchant or, for staff, the one that the address names. */
export function useBooksMerchant(): string | null {
  const { merchantId } = useSession();
  const { params } = useAddress();
  return merchantId ?? v.parse(v.fallback(v.nullable(Code), null), params.get('merchantId'));
}

/** Shows a merchant's books, or says why there are none to show. */
export function WholeMerchant({ children }: { children: (scope: BooksScope) => ReactNode }) {
  const { t } = useTranslation();
  const { institution, isOutletLimited } = useSession();
  const merchantId = useBooksMerchant();

  if (isOutletLimited) {
    return (
      <EmptyState
        icon={IconLock}
        title={t('shell.forbidden')}
        description={t('errors.SPANS_OUTLETS')}
      />
    );
  }
  if (merchantId === null) {
    return (
      <EmptyState
        icon={IconBuildingStore}
        {...t('statements.chooseMerchant', { returnObjects: true })}
      />
    );
  }
  return children({ env: institution.env, merchantId });
}
