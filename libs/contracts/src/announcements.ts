import * as v from 'valibot';
import { Code, Ignored, Instant, requiredFreeText } from './fields';
import { fault } from './validation';

export const ANNOUNCEMENT_LIMITS = { name: 100, title: 200, message: 5000, merchants: 500 };

export const AnnouncementFields = v.object({
  /** A short label, shown above the title. */
  name: requiredFreeText(ANNOUNCEMENT_LIMITS.name),
  title: requiredFreeText(ANNOUNCEMENT_LIMITS.title),
  message: requiredFreeText(ANNOUNCEMENT_LIMITS.message),
  isAllMerchants: v.boolean(),
  /** Their merchant IDs. Unused with `isAllMerchants`. */
  merchants: v.pipe(v.array(Code), v.maxLength(ANNOUNCEMENT_LIMITS.merchants)),
});
export type AnnouncementFields = v.InferOutput<typeof AnnouncementFields>;

export const NewAnnouncement = v.pipe(
  v.object({
    ...AnnouncementFields.entries,
    isAllMerchants: v.optional(v.boolean(), false),
    merchants: v.nullish(AnnouncementFields.entries.merchants, []),
    fiCode: v.optional(Code),
    createdBy: Ignored,
  }),
  v.forward(
    v.partialCheck(
      [['isAllMerchants'], ['merchants']],
      ({ isAllMerchants, merchants }) => isAllMerchants || merchants.length > 0,
      fault('merchantRequired'),
    ),
    ['merchants'],
  ),
);

export const NotificationChange = v.object({
  id: v.string(),
  ...v.partial(AnnouncementFields).entries,
  /** From a merchant's user, whatever it holds, it marks the notification as read by them. */
  readBy: Ignored,
});
export type NotificationChange = v.InferOutput<typeof NotificationChange>;

/** What every notification has, whether staff wrote it or an event raised it. */
export const notificationFields = {
  id: v.string(),
  /** The portal's address for the record that it is about. */
  path: v.nullable(v.string()),
  /** By the caller. */
  isRead: v.boolean(),
  /** Emails. Staff get the latest readers', and a merchant's user at most their own. */
  readBy: v.array(v.string()),
  createdAt: Instant,
};

/** A notification that staff wrote, as a merchant gets it: naming no other merchant, and no author. */
export const Announcement = v.object({
  ...notificationFields,
  kind: v.literal('announcement'),
  number: v.number(),
  name: v.string(),
  title: v.string(),
  message: v.string(),
  isAllMerchants: v.boolean(),
  merchants: v.array(v.string()),
  fiCode: v.string(),
  /** For a merchant, the institution's name. */
  createdBy: v.string(),
  updatedAt: Instant,
});
export type Announcement = v.InferOutput<typeof Announcement>;

const NamedMerchant = v.object({ merchantId: v.string(), businessName: v.string() });
export type NamedMerchant = v.InferOutput<typeof NamedMerchant>;

/** The same, as staff get it. */
export const SentAnnouncement = v.object({
  ...Announcement.entries,
  chosenMerchants: v.array(NamedMerchant),
  /** How many merchants it reaches, and at how many of them someone has read it. */
  merchantCount: v.number(),
  readMerchantCount: v.number(),
});
export type SentAnnouncement = v.InferOutput<typeof SentAnnouncement>;

export const AnnouncementReader = v.object({
  id: v.string(),
  name: v.string(),
  email: v.string(),
  ...NamedMerchant.entries,
  readAt: Instant,
});
export type AnnouncementReader = v.InferOutput<typeof AnnouncementReader>;
