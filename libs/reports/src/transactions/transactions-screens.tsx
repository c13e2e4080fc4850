import { transactionsReport } from '@tajir/contracts';
import { OwnReport } from '../scope/own-report';
import { StaffReport } from '../scope/staff-report';
import { TransactionsView } from './transactions-view';

export const TransactionsScreen = () => (
  <OwnReport report={transactionsReport} View={TransactionsView} />
);

export const StaffTransactionsScreen = () => (
  <StaffReport report={transactionsReport} View={TransactionsView} />
);
