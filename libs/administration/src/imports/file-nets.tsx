import type { FeedImport } from '@tajir/contracts';
import { DetailList, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** The sums that a confirmation is about. */
export function FileNets({ totals }: Pick<FeedImport, 'totals'>) {
  const { t } = useTranslation();
  if (totals.length === 0) return null;
  return (
    <DetailList
      items={totals.map(({ currency, net }) => ({
        label: t('imports.commit.net', { currency }),
        value: <Money amount={net} currency={currency} />,
      }))}
    />
  );
}
