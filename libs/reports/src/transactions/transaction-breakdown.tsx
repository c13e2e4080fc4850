import { transactionsReport, type Transaction, type TransactionColumn } from '@tajir/contracts';
import { useReportWords } from '@tajir/data-kit';
import { DetailList, Money } from '@tajir/ui-kit';

const isZero = (decimal: string) => !/[1-9]/.test(decimal);

/** A fee is positive when charged, so it counts against the amount with the opposite sign. */
function asDeduction(fee: string): string {
  if (isZero(fee)) return fee;
  return fee.startsWith('-') ? fee.slice(1) : `-${fee}`;
}

/** From the amount to the net, in lines that add up. */
export function TransactionBreakdown({ transaction }: { transaction: Transaction }) {
  const words = useReportWords(transactionsReport);

  const line = (key: TransactionColumn, amount: string) => ({
    label: words.header(key),
    value: <Money amount={amount} currency={transaction.currency} />,
  });
  const otherFees = (['dccFee', 'acquirerFee'] as const).filter((key) => !isZero(transaction[key]));

  return (
    <DetailList
      variant="sum"
      items={[
        line('amount', transaction.amount),
        ...['mdr' as const, ...otherFees].map((key) => line(key, asDeduction(transaction[key]))),
        line('netAmount', transaction.netAmount),
      ]}
    />
  );
}
