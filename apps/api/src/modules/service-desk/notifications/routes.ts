import { notificationEndpoints as endpoints } from '@tajir/contracts';
import { route } from '../../../platform/http/route';
import { listNotifications, markRead, readerOf } from './readers-notifications';

export const notificationRoutes = [
  route(endpoints.listNotifications, async ({ services: { db }, caller, query }) =>
    listNotifications(db, await readerOf(db, caller, query), query),
  ),

  route(endpoints.markNotificationRead, async ({ services, caller, params, query }) =>
    markRead(services, await readerOf(services.db, caller, query), '=', params.id),
  ),

  route(endpoints.markAllNotificationsRead, async ({ services, caller, params, query }) =>
    markRead(services, await readerOf(services.db, caller, query), '<=', params.id),
  ),
];
