import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { Amount, Code, IdParams, Instant } from './fields';
import { pageFields, pageOf } from './lists';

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
export type NotificationKind = NotificationEvent['kind'];

export const MerchantNotification = v.intersect([
  v.object({
    id: v.string(),
    /** The portal's address for the record that it is about. */
    path: v.nullable(v.string()),
    /** By the caller. */
    isRead: v.boolean(),
    createdAt: Instant,
  }),
  NotificationEvent,
]);
export type MerchantNotification = v.InferOutput<typeof MerchantNotification>;

/** Without `merchantId`, the merchant that the caller is working in. */
const Whose = v.object({ fiCode: v.optional(Code), merchantId: v.optional(Code) });

const notificationCall = {
  base: 'general',
  permission: 'notifications:read',
  query: Whose,
} as const;

export const notificationEndpoints = {
  listNotifications: defineEndpoint({
    ...notificationCall,
    summary: "List a merchant's notifications, newest first, and count the caller's unread ones",
    method: 'GET',
    path: '/notification',
    query: v.object({ ...Whose.entries, ...pageFields }),
    isBackgroundCall: true,
    response: v.object({ ...pageOf(MerchantNotification).entries, unread: v.number() }),
  }),

  markNotificationRead: defineEndpoint({
    ...notificationCall,
    summary: 'Mark a notification as read by the caller',
    method: 'POST',
    path: '/notification/{id}/read',
    params: IdParams,
    response: 'empty',
  }),

  markAllNotificationsRead: defineEndpoint({
    ...notificationCall,
    summary: 'Mark a notification and all before it as read by the caller',
    method: 'POST',
    path: '/notification/{id}/read-all',
    params: IdParams,
    response: 'empty',
  }),
};
