import { payoutsReport } from '@tajir/contracts';
import { OwnReport } from '../scope/own-report';
import { StaffReport } from '../scope/staff-report';
import { PayoutsView } from './payouts-view';

export const PayoutsScreen = () => <OwnReport report={payoutsReport} View={PayoutsView} />;

export const StaffPayoutsScreen = () => <StaffReport report={payoutsReport} View={PayoutsView} />;
