import { notificationEndpoints as endpoints } from '@tajir/contracts';
import { callerMay } from '../../../platform/http/authorize';
import type { Caller } from '../../../platform/http/caller';
import { route } from '../../../platform/http/route';
import { notFound, Refusal } from '../../../platform/refusal';
import { createAnnouncement, updateAnnouncement } from '../announcements/save-announcement';
import { findSent, listReaders, listSent } from '../announcements/sent-announcements';
import { findNotification, listNotifications, markRead, readerOf } from './readers-notifications';

/** Staff and merchants make the same calls, from the two ends of a notification. */
const isSender = (caller: Caller) => callerMay(caller, 'notifications:manage');

function checkInstitution({ institution }: Caller, { fiCode }: { fiCode?: string }) {
  if (fiCode && fiCode !== institution.code) throw notFound();
}

const markingRoute = (
  endpoint: (typeof endpoints)['markNotificationRead' | 'markAllNotificationsRead'],
  reach: '=' | '<=',
) =>
  route(endpoint, async ({ services, caller, params, query }) => {
    checkInstitution(caller, query);
    await markRead(services, await readerOf(services.db, caller, query), reach, params.id);
  });

export const notificationRoutes = [
  route(endpoints.listNotifications, async ({ services: { db }, caller, query }) => {
    checkInstitution(caller, query);
    if (isSender(caller)) return { ...(await listSent(db, caller, query)), unread: 0 };
    return listNotifications(db, await readerOf(db, caller, query), query);
  }),

  route(endpoints.getNotification, async ({ services: { db }, caller, params, query }) => {
    checkInstitution(caller, query);
    if (isSender(caller)) return findSent(db, caller, params.id);
    return findNotification(db, await readerOf(db, caller, query), params.id);
  }),

  route(endpoints.createNotification, ({ services, caller, body }) => {
    checkInstitution(caller, body);
    return createAnnouncement(services, caller, body);
  }),

  route(endpoints.updateNotification, async ({ services, caller, query, body }) => {
    checkInstitution(caller, query);
    if (isSender(caller)) return updateAnnouncement(services, caller, body);
    if (body.readBy === undefined) throw new Refusal('FORBIDDEN');

    const reader = await readerOf(services.db, caller, query);
    await markRead(services, reader, '=', body.id);
    return findNotification(services.db, reader, body.id);
  }),

  route(endpoints.listNotificationReaders, ({ services, caller, params, query }) =>
    listReaders(services.db, caller, params.id, query),
  ),

  markingRoute(endpoints.markNotificationRead, '='),
  markingRoute(endpoints.markAllNotificationsRead, '<='),
];
