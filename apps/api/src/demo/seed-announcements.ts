import type { AnnouncementFields, Institution } from '@tajir/contracts';
import { findInstitution } from '../modules/identity';
import { createAnnouncement, markRead, readerOf } from '../modules/service-desk';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { callerNamed } from './acting';
import { BOOKS, FUEL, MARKET } from './demo-businesses';
import { joinedTo } from './invoicing/joined-transaction';

const TO_ALL = { isAllMerchants: true, merchants: [] };

/** Oldest first. Each reader opens it an hour after the one before. */
const NOTICES: (AnnouncementFields & { hoursAgo: number; readers: string[] })[] = [
  {
    ...TO_ALL,
    name: 'Security',
    title: 'We never ask for your password',
    message:
      'No one from the bank will ask for your password or a verification code, by phone or by message. If someone does, hang up and call our support line.\n\nلن يطلب منك أي موظف في المصرف كلمة المرور أو رمز التحقق، لا بالهاتف ولا برسالة. إن حدث ذلك فأنهِ المكالمة واتصل بخط الدعم.',
    hoursAgo: 21 * 24 + 3,
    readers: [
      'owner@market.example',
      'owner@fuel.example',
      'cashier@market.example',
      'owner@cafes.example',
    ],
  },
  {
    isAllMerchants: false,
    merchants: [MARKET.code, FUEL.code, BOOKS.code],
    name: 'أجهزة نقاط البيع',
    title: 'تحديث برنامج أجهزة نقاط البيع',
    message:
      'سيصل تحديث إلى أجهزتكم خلال هذا الأسبوع. اتركوا الأجهزة موصولة بالكهرباء والإنترنت بعد نهاية الدوام، وستُحدَّث تلقائياً.',
    hoursAgo: 6 * 24 + 5,
    readers: ['owner@fuel.example', 'owner@market.example'],
  },
  {
    ...TO_ALL,
    name: 'Maintenance',
    title: 'Planned maintenance on Friday night',
    message:
      'Card payments may be interrupted for up to 15 minutes between 02:00 and 04:00, Baghdad time. Payouts are not affected.\n\nقد تتوقف المدفوعات بالبطاقات مدة لا تتجاوز 15 دقيقة بين 02:00 و04:00 بتوقيت بغداد. لن تتأثر التحويلات.',
    hoursAgo: 5,
    readers: ['owner@cafes.example'],
  },
];

async function actOut(present: Services, institution: Institution) {
  const { db } = present;
  const admin = await callerNamed(db, institution, 'admin@bank.example');
  const earlier = (hours: number) => ({
    ...present,
    now: () => later(present.now(), { hours: -hours }),
  });

  for (const { hoursAgo, readers, ...fields } of NOTICES) {
    const { id } = await createAnnouncement(earlier(hoursAgo), admin, fields);
    for (const [index, email] of readers.entries()) {
      const reader = await readerOf(db, await callerNamed(db, institution, email), {});
      await markRead(earlier(hoursAgo - index - 1), reader, '=', id);
    }
  }
}

/** Sends the bank's notifications, unless it has sent some. */
export async function seedAnnouncements(services: Services): Promise<void> {
  const { db } = services;
  const institution = await findInstitution(db, MARKET.institution);
  const sent = await db.selectFrom('announcements').select('number').limit(1).executeTakeFirst();
  if (!institution || sent) return;

  await db.transaction().execute((trx) => actOut({ ...services, db: joinedTo(trx) }, institution));
}
