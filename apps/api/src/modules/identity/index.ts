import type { Module } from '../../platform/module';
import { purgeRateCountersJob } from '../../platform/rate-limit';
import { ownAccountRoutes } from './accounts/routes';
import { inviteeRoutes } from './invitations/routes';
import { purgeSessionsJob } from './sessions/purge-sessions-job';
import { sessionRoutes } from './sessions/routes';
import { twoStepRoutes } from './two-step/routes';
import { inactivityJob } from './users/inactivity';
import { userRoutes } from './users/routes';
import { verificationRoutes } from './verification/routes';

export const identityModule: Module = {
  routes: [
    ...sessionRoutes,
    ...verificationRoutes,
    ...ownAccountRoutes,
    ...twoStepRoutes,
    ...inviteeRoutes,
    ...userRoutes,
  ],
  jobs: [purgeSessionsJob, purgeRateCountersJob, inactivityJob],
};

export { createUser, renameUser, setUserOutlets } from './accounts/store-user';
export { confirmPassword } from './accounts/attempts';
export { isEmailTaken } from './accounts/taken-addresses';
export { parsePhone } from './accounts/parse-phone';
export { digestOfPassword, hashPassword } from './accounts/passwords';
export {
  createInstitution,
  findHostInstitution,
  findInstitution,
  getDefaultInstitution,
  getInstitutionById,
  toInstitution,
} from './institutions';
export { inviteUser } from './invitations/invite-user';
export { authenticate } from './sessions/authenticate';
export { gatewayOf } from './sessions/describe-merchant';
export { changeStaff } from './staff/change-staff';
export { inviteStaff } from './staff/invite-staff';
export { freezesBy, LAST_ACTIVITY } from './users/inactivity';
export { getUser, statusAt as userStatusAt, withoutTrunkZero } from './users/queries';
export { markRemoved, userLeaving } from './users/remove-user';
export { restoreAccess } from './users/restore-access';
