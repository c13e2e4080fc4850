import * as v from 'valibot';
import {
  Announcement,
  AnnouncementReader,
  NewAnnouncement,
  NotificationChange,
  notificationFields,
  SentAnnouncement,
} from './announcements';
import { defineEndpoint } from './endpoint';
import { Amount, Code, IdParams } from './fields';
import { pageFields, pageOf, Search } from './lists';

/** `about` is the link's description or its payer, and may be empty. */
const MoneyValues = v.object({ amount: Amount, currency: v.string(), about: v.string() });

/** What happened, as facts and not as words, so that each reader gets it in their language. */
export const NotificationEvent = v.variant('kind', [
  v.object({ kind: v.picklist(['paid', 'paymentFlagged', 'refundFailed']), values: MoneyValues }),
  v.object({
    kind: v.literal('lowStock'),
    values: v.object({ product: v.string(), stock: v.number() }),
  }),
  v.object({
    kind: v.picklist(['requestAnswered', 'applicationApproved']),
    values: v.object({ number: v.string() }),
  }),
  v.object({
    kind: v.literal('requestDecided'),
    values: v.object({
      number: v.string(),
      status: v.picklist(['COMPLETED', 'REJECTED', 'CANCELED']),
    }),
  }),
]);
export type NotificationEvent = v.InferOutput<typeof NotificationEvent>;

/** Staff get only the notifications that staff wrote. */
export const MerchantNotification = v.union([
  SentAnnouncement,
  Announcement,
  v.intersect([v.object(notificationFields), NotificationEvent]),
]);
export type MerchantNotification = v.InferOutput<typeof MerchantNotification>;
export type NotificationKind = MerchantNotification['kind'];

/** Without `merchantId`, the merchant that the caller is working in or, for staff, every one. */
const Whose = v.object({ fiCode: v.optional(Code), merchantId: v.optional(Code) });

const readingCall = { base: 'general', permission: 'notifications:read', query: Whose } as const;
const markingCall = {
  ...readingCall,
  permission: 'notifications:mark',
  method: 'POST',
  params: IdParams,
  response: 'empty',
} as const;
const managingCall = { base: 'general', permission: 'notifications:manage' } as const;

export const notificationEndpoints = {
  listNotifications: defineEndpoint({
    ...readingCall,
    summary:
      "List notifications, newest first: a merchant's, with the caller's unread count, or those that staff sent",
    method: 'GET',
    path: '/notification',
    query: v.object({
      ...Whose.entries,
      ...pageFields,
      /** Among those that staff wrote: words of the number, name, title or message. */
      search: Search,
      /** For a merchant's user. */
      show: v.optional(v.picklist(['all', 'unread']), 'all'),
    }),
    isBackgroundCall: true,
    response: v.object({ ...pageOf(MerchantNotification).entries, unread: v.number() }),
  }),

  getNotification: defineEndpoint({
    ...readingCall,
    summary: 'Get a notification',
    method: 'GET',
    path: '/notification/{id}',
    params: IdParams,
    response: MerchantNotification,
  }),

  createNotification: defineEndpoint({
    ...managingCall,
    summary: 'Send a notification to all merchants, or to chosen ones',
    method: 'POST',
    path: '/notification',
    body: NewAnnouncement,
    status: 201,
    response: SentAnnouncement,
  }),

  updateNotification: defineEndpoint({
    ...readingCall,
    summary: "Change a notification. A merchant's user can only mark it as read, by sending readBy",
    method: 'PATCH',
    path: '/notification',
    body: NotificationChange,
    response: MerchantNotification,
  }),

  listNotificationReaders: defineEndpoint({
    ...managingCall,
    summary: 'List who has read a notification, latest first',
    method: 'GET',
    path: '/notification/{id}/readers',
    params: IdParams,
    query: v.object(pageFields),
    response: pageOf(AnnouncementReader),
  }),

  markNotificationRead: defineEndpoint({
    ...markingCall,
    summary: 'Mark a notification as read by the caller',
    path: '/notification/{id}/read',
  }),

  markAllNotificationsRead: defineEndpoint({
    ...markingCall,
    summary: 'Mark a notification and all before it as read by the caller',
    path: '/notification/{id}/read-all',
  }),
};
