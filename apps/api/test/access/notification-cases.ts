import { notificationEndpoints } from '@tajir/contracts';
import { paidLink, sandboxOf } from '../support/payment-steps';
import { ADMINS, OTHER_OWNERS, OWN_PEOPLE, TARGET } from './actors';

const { merchantId, outletId } = TARGET;
const notice = { name: 'Notice', title: 'Hello', message: 'News', merchants: [merchantId] };

let event;

const marking = {
  allowed: OWN_PEOPLE,
  hidden: [...OTHER_OWNERS, 'otherOutletsCashier'],
  async input({ owner }) {
    if (!event) {
      await paidLink(owner, sandboxOf(owner), { outletId });
      const { data } = await owner.ok(notificationEndpoints.listNotifications);
      event = data.find(({ kind }) => kind === 'paid');
    }
    return { params: { id: event.id } };
  },
};

let sent;

async function idOfSent({ admin }) {
  sent ??= await admin.ok(notificationEndpoints.createNotification, { body: notice });
  return { id: sent.id };
}

const reading = {
  allowed: [...OWN_PEOPLE, 'otherOutletsCashier', ...ADMINS],
  hidden: [...OTHER_OWNERS, 'otherInstitutionsAdmin'],
};
const managing = { allowed: ADMINS, hidden: ['otherInstitutionsAdmin'] };
const aboutSent = async (context) => ({ params: await idOfSent(context) });

export const NOTIFICATION_CASES = {
  listNotifications: { ...reading, input: () => ({ query: { fiCode: 'DEMO', merchantId } }) },
  getNotification: { ...reading, input: aboutSent },
  updateNotification: {
    ...reading,
    input: async (context) => ({ body: { ...(await idOfSent(context)), readBy: [] } }),
  },
  createNotification: { ...managing, input: () => ({ body: notice }) },
  listNotificationReaders: { ...managing, input: aboutSent },
  markNotificationRead: marking,
  markAllNotificationsRead: marking,
};
