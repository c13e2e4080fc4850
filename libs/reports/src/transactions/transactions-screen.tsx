import { useOutlets, useSelectedOutlet, useSession } from '@tajir/auth-session';
import { transactionsReport } from '@tajir/contracts';
import { ReportHeader } from '@tajir/data-kit';
import { TransactionsView } from './transactions-view';

/** The signed-in merchant's transactions, of all its outlets or of the one selected in the shell. */
export function TransactionsScreen() {
  const { merchantId } = useSession();
  const outlets = useOutlets();
  const outlet = useSelectedOutlet();
  if (merchantId === null) throw new Error('Only a merchant has transactions of its own.');

  return (
    <>
      <ReportHeader report={transactionsReport} scopeName={outlet?.outletName} />
      <TransactionsView
        merchantId={merchantId}
        outletId={outlet?.outletId}
        outletChoices={!outlet && outlets.length > 1 ? outlets : undefined}
      />
    </>
  );
}
