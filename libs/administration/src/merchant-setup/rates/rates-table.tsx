import { Button, Table } from '@mantine/core';
import type { ContractRate } from '@tajir/contracts';
import type { Day } from '@tajir/domain';
import { formatPercentage } from '@tajir/i18n';
import { DayText, Identifier, StatusBadge } from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';

const TONES = { current: 'done', upcoming: 'waiting', replaced: 'ended' } as const;

function standingOf(rate: ContractRate, rates: ContractRate[], today: Day): keyof typeof TONES {
  if (rate.startsOn > today) return 'upcoming';
  const isReplaced = rates.some(
    ({ cardType, startsOn }) =>
      cardType === rate.cardType && startsOn > rate.startsOn && startsOn <= today,
  );
  return isReplaced ? 'replaced' : 'current';
}

interface RatesTableProps {
  rates: ContractRate[];
  today: Day;
  onRemove: (rate: ContractRate) => void;
}

export function RatesTable({ rates, today, onRemove }: RatesTableProps) {
  const { t } = useTranslation();

  return (
    <Table aria-label={t('merchantSetup.rates.title')} fz="sm">
      <Table.Thead>
        <Table.Tr>
          {(['cardType', 'percentage', 'startsOn', 'status'] as const).map((column) => (
            <Table.Th key={column} fw={500} c="dimmed" ta="start">
              {t(`merchantSetup.rates.${column}`)}
            </Table.Th>
          ))}
          <Table.Td />
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rates.map((rate) => {
          const standing = standingOf(rate, rates, today);
          return (
            <Table.Tr key={rate.id}>
              <Table.Td>
                <bdi>{rate.cardType ?? t('merchantSetup.rates.default')}</bdi>
              </Table.Td>
              <Table.Td>
                <Identifier value={formatPercentage(rate.percentage)} />
              </Table.Td>
              <Table.Td>
                <DayText value={rate.startsOn} />
              </Table.Td>
              <Table.Td>
                <StatusBadge tone={TONES[standing]}>
                  {t(`merchantSetup.rates.${standing}`)}
                </StatusBadge>
              </Table.Td>
              <Table.Td ta="end">
                <Button
                  variant="subtle"
                  color="gray"
                  size="compact-sm"
                  onClick={() => onRemove(rate)}
                >
                  {t('merchantSetup.rates.remove')}
                </Button>
              </Table.Td>
            </Table.Tr>
          );
        })}
      </Table.Tbody>
    </Table>
  );
}
