import { Group, Stack, Text } from '@mantine/core';
import { call } from '@tajir/api-client';
import { listAll } from '@tajir/auth-session';
import { payoutEndpoints, type Payout } from '@tajir/contracts';
import { useQuery } from '@tajir/data-kit';
import { DayText, DetailSection, ErrorState, Money } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

/** Nothing, for a payout that has none. */
export function PayoutAdjustments({ payout: { id, merchantId } }: { payout: Payout }) {
  const { t } = useTranslation();
  const {
    data = [],
    errorMessage,
    reload,
  } = useQuery(id, (signal) =>
    listAll((page) =>
      call(
        payoutEndpoints.listPayoutAdjustments,
        { params: { id }, query: { merchantId, ...page } },
        { signal },
      ),
    ),
  );
  if (data.length === 0 && errorMessage === undefined) return null;

  return (
    <DetailSection title={t('reports.payouts.columns.adjustments')}>
      {errorMessage !== undefined && <ErrorState message={errorMessage} onRetry={reload} />}
      <Stack component="ul" gap="xs" m={0} p={0} fz="sm">
        {data.map(({ id: key, description, reference, settlementDate, amount, currency }) => (
          <Group key={key} component="li" justify="space-between" align="start" wrap="nowrap">
            <div style={{ overflowWrap: 'anywhere' }}>
              <bdi>{description ?? reference}</bdi>
              <Text size="xs" c="dimmed">
                <DayText value={settlementDate} />
              </Text>
            </div>
            <Money amount={amount} currency={currency} />
          </Group>
        ))}
      </Stack>
    </DetailSection>
  );
}
