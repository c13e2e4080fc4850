import { exceptionsReport } from '@tajir/contracts';
import { OwnReport } from '../scope/own-report';
import { StaffReport } from '../scope/staff-report';
import { ExceptionsView } from './exceptions-view';

export const ExceptionsScreen = () => <OwnReport report={exceptionsReport} View={ExceptionsView} />;

export const StaffExceptionsScreen = () => (
  <StaffReport report={exceptionsReport} View={ExceptionsView} />
);
