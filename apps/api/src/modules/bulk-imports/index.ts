import type { Module } from '../../platform/module';
import { inviteOwnersJob } from './owner-invitations';
import { bulkRoutes } from './routes';
import { dropAbandonedFilesJob } from './stored-imports';

export const bulkImportsModule: Module = {
  routes: bulkRoutes,
  jobs: [inviteOwnersJob, dropAbandonedFilesJob],
};
