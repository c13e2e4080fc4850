import type { Module } from '../../platform/module';
import { notificationRoutes } from './notifications/routes';
import { requestRoutes } from './requests/routes';

export const serviceDeskModule: Module = { routes: [...notificationRoutes, ...requestRoutes] };

export { createAnnouncement } from './announcements/save-announcement';
export { markRead, readerOf } from './notifications/readers-notifications';
export { createRequest } from './requests/create-request';
export { requestIbanChange } from './requests/iban-change';
export { updateRequest } from './requests/update-request';
