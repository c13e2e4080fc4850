import { Button, Text } from '@mantine/core';
import { outletsReport, type OutletSummary } from '@tajir/contracts';
import { FactsSection } from '@tajir/data-kit';
import type { Period } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { createSearchParams, Link } from 'react-router';
import { PlaceActivity } from './place-activity';

export function OutletDetail({ outlet, period }: { outlet: OutletSummary; period: Period }) {
  const { t } = useTranslation();
  const { merchantId, outletId, outletName } = outlet;
  const facts = { report: outletsReport, row: outlet };
  const terminals = { pathname: '/terminals', search: createSearchParams({ outletId }).toString() };

  return (
    <>
      <Text fz={22} fw={600}>
        <bdi>{outletName || outletId}</bdi>
      </Text>
      <PlaceActivity
        title={t('directory.inPeriod')}
        merchantId={merchantId}
        field="outletId"
        code={outletId}
        period={period}
        moreLinks={
          <Button component={Link} to={terminals} variant="default" size="xs">
            {t('directory.viewTerminals')}
          </Button>
        }
      />
      <FactsSection
        {...facts}
        title={t('directory.about')}
        keys={['city', 'address', 'terminalCount', 'lastTransactionDate']}
      />
      <FactsSection
        {...facts}
        title={t('transactions.detail.references')}
        keys={['outletId', 'merchantId']}
        isCopyable
      />
    </>
  );
}
