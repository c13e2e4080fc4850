import type { Module } from '../../platform/module';
import { notificationRoutes } from './notifications/routes';

export const serviceDeskModule: Module = { routes: notificationRoutes };

export { createAnnouncement } from './announcements/save-announcement';
export { markRead, readerOf } from './notifications/readers-notifications';
