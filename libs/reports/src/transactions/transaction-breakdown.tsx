import { transactionsReport, type Transaction, type TransactionColumn } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { negated } from '@tajir/domain';
import { DetailList, Money } from '@tajir/ui-kit';
import { otherFeesOf } from './fees';

/** From the amount to the net, in lines that add up. */
export function TransactionBreakdown({ transaction }: { transaction: Transaction }) {
  const words = useReportWords(transactionsReport);

  const line = (key: TransactionColumn, amount: string) => ({
    label: words.header(key),
    value: <Money amount={amount} currency={transaction.currency} />,
  });
  const fees = ['mdr' as const, ...otherFeesOf(transaction)];

  return (
    <DetailList
      variant="sum"
      items={[
        line('amount', transaction.amount),
        ...fees.map((key) => line(key, negated(transaction[key]))),
        line('netAmount', transaction.netAmount),
      ]}
    />
  );
}
