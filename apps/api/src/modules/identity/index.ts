import type { Module } from '../../platform/module';
import { purgeSessionsJob } from './purge-sessions-job';
import { identityRoutes } from './routes';

export const identityModule: Module = { routes: identityRoutes, jobs: [purgeSessionsJob] };

export { authenticate } from './authenticate';
export { createUser, type NewUser } from './create-user';
export { createInstitution, findInstitution } from './institutions';
export { digestOfPassword, hashPassword } from './passwords';
