import { Paper, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import { groupMerchantsReport } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { formatCount } from '@tajir/i18n';
import { ErrorState } from '@tajir/ui-kit';
import { OutletsView } from '../directory/outlets-view';
import type { AnalyticsViewProps } from './analytics-scope';
import { useCountedMerchant } from './use-counted-merchant';

const COUNTS = ['outletCount', 'terminalCount'] as const;

/** The two counts, above the outlets that they are made of. */
export function CountsView({ scope }: AnalyticsViewProps) {
  const { header } = useReportWords(groupMerchantsReport);
  const { data: merchant, errorMessage, reload } = useCountedMerchant(scope);
  if (errorMessage !== undefined) return <ErrorState message={errorMessage} onRetry={reload} />;

  return (
    <Stack>
      <SimpleGrid cols={4}>
        {COUNTS.map((key) => (
          <Paper key={key} component="section" aria-label={header(key)} withBorder px="md" py="sm">
            <Text size="xs" c="dimmed">
              {header(key)}
            </Text>
            {merchant ? (
              <Text fz={22} fw={600} lh="32px">
                {formatCount(merchant[key])}
              </Text>
            ) : (
              <Skeleton h={20} w={60} my={6} />
            )}
          </Paper>
        ))}
      </SimpleGrid>
      <OutletsView scope={scope} />
    </Stack>
  );
}
