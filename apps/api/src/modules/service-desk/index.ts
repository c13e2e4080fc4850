import type { Module } from '../../platform/module';
import { notificationRoutes } from './notifications/routes';

export const serviceDeskModule: Module = { routes: notificationRoutes };
