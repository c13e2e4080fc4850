import { Text } from '@mantine/core';
import { useSession } from '@tajir/auth-session';
import { transactionsReport, type Transaction, type TransactionColumn } from '@tajir/contracts';
import { FactsSection } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import {
  DateTime,
  DayText,
  DetailHeadline,
  DetailSection,
  DetailTimeline,
  Money,
} from '@tajir/ui-kit';
import { useTranslation } from 'react-i18next';
import { TransactionBreakdown } from './transaction-breakdown';
import { TRANSACTION_CELLS, TypeBadge } from './transaction-cells';

const SECTIONS: { name: 'references' | 'card' | 'place'; keys: TransactionColumn[] }[] = [
  { name: 'references', keys: ['rrn', 'authorizationCode', 'batchNumber', 'reference'] },
  {
    name: 'card',
    keys: ['cardNumber', 'cardType', 'entryMode', 'issuerCountry', 'responseMessage'],
  },
  {
    name: 'place',
    keys: [
      'merchantName',
      'merchantId',
      'outletName',
      'outletId',
      'terminalName',
      'terminalId',
      'source',
      'countryCode',
    ],
  },
];

interface TransactionProps {
  transaction: Transaction;
}

export function TransactionDetail({ transaction }: TransactionProps) {
  const { t } = useTranslation();
  const { amount, currency, type, originalAmount, originalCurrency } = transaction;

  return (
    <>
      <DetailHeadline status={<TypeBadge type={type} />}>
        <Money amount={amount} currency={currency} />
      </DetailHeadline>
      {originalAmount && originalCurrency && originalCurrency !== currency && (
        <Text size="sm" c="dimmed" mt={4}>
          {t('transactions.detail.paidAs')}{' '}
          <Money amount={originalAmount} currency={originalCurrency} />
        </Text>
      )}

      <DetailSection title={t('transactions.detail.breakdown')}>
        <TransactionBreakdown transaction={transaction} />
      </DetailSection>
      <DetailSection title={t('transactions.detail.timeline')}>
        <TransactionTimeline transaction={transaction} />
      </DetailSection>
      {SECTIONS.map(({ name, keys }) => (
        <FactsSection
          key={name}
          title={t(`transactions.detail.${name}`)}
          keys={keys}
          isCopyable={name === 'references'}
          report={transactionsReport}
          cells={TRANSACTION_CELLS}
          row={transaction}
        />
      ))}
    </>
  );
}

function TransactionTimeline({
  transaction: { transactionDate, settlementDate },
}: TransactionProps) {
  const { t } = useTranslation();
  const { timeZone } = useSession().institution;
  const isPending = settlementDate > dayInZone(new Date(), timeZone);

  return (
    <DetailTimeline
      events={[
        {
          title: t('transactions.detail.made'),
          when: <DateTime value={transactionDate} timeZone={timeZone} withSeconds />,
        },
        {
          title: t(`transactions.detail.${isPending ? 'toSettle' : 'settled'}`),
          when: <DayText value={settlementDate} />,
          isPending,
        },
      ]}
    />
  );
}
