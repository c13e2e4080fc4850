import { Button, Group, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import { transactionCalls } from '@tajir/contracts';
import { periodChange, useQuery, withChange } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import { CurrencyTotals, daysOf, DetailSection, ErrorState, type Period } from '@tajir/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';

interface PlaceActivityProps {
  title: string;
  merchantId: string;
  /** The filter that finds an outlet's or a terminal's rows, and its code. */
  field: 'outletId' | 'terminalId';
  code: string;
  period: Period;
  moreLinks?: ReactNode;
}

/** What an outlet or a terminal took in a period, and the way to those rows. */
export function PlaceActivity({
  title,
  merchantId,
  field,
  code,
  period,
  moreLinks,
}: PlaceActivityProps) {
  const { t } = useTranslation();
  const { env, timeZone } = useSession().institution;

  const days = daysOf(period, dayInZone(new Date(), timeZone));
  const body = { env, merchantId, ...days, filters: { [field]: { eq: code } }, limit: 1 };
  const { data, errorMessage, reload } = useQuery(body, (signal) =>
    call(transactionCalls.merchant, { query: {}, body }, { signal }),
  );
  const search = withChange(new URLSearchParams(), {
    ...periodChange(period),
    [field]: code,
  }).toString();

  return (
    <DetailSection title={title}>
      {errorMessage === undefined ? (
        <CurrencyTotals
          totals={data?.totals}
          describeRows={(count) => t('transactions.count', { count })}
        />
      ) : (
        <ErrorState message={errorMessage} onRetry={reload} />
      )}
      {data?.totals?.length === 0 && (
        <Text size="sm" c="dimmed">
          {t('transactions.empty.noneInPeriod')}
        </Text>
      )}
      <Group gap="xs" mt="sm">
        <Button
          component={Link}
          to={{ pathname: '/transactions', search }}
          variant="default"
          size="xs"
        >
          {t('directory.viewTransactions')}
        </Button>
        <Button
          component={Link}
          to={{ pathname: '/authorizations', search }}
          variant="default"
          size="xs"
        >
          {t('directory.viewAuthorizations')}
        </Button>
        {moreLinks}
      </Group>
    </DetailSection>
  );
}
