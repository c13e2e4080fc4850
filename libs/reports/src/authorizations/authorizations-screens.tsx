import { authorizationsReport } from '@tajir/contracts';
import { OwnReport } from '../scope/own-report';
import { StaffReport } from '../scope/staff-report';
import { AuthorizationsView } from './authorizations-view';

export const AuthorizationsScreen = () => (
  <OwnReport report={authorizationsReport} View={AuthorizationsView} />
);

export const StaffAuthorizationsScreen = () => (
  <StaffReport report={authorizationsReport} View={AuthorizationsView} />
);
