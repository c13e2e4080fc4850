import type { Industry } from '@tajir/contracts';
import { findInstitution } from '../modules/identity';
import {
  addMerchantDocument,
  addOutlet,
  anchorMerchants,
  changeMerchant,
  updateMerchant,
} from '../modules/merchants';
import { searchTextOf } from '../platform/database/conditions';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { callerNamed } from './acting';
import { BASRA_CAFE, BOOKS, CAFES, FUEL, MARKET } from './demo-businesses';
import { inventIban } from './feeds/pay-out';
import { specimenIdCard, specimenPdf } from './specimen-documents';

const BLOCKED = {
  code: '100000990',
  name: 'الصقر للإلكترونيات',
  reason: 'Its trade licence has expired. Waiting for the renewed one.',
  hoursAgo: 11 * 24 + 3,
};

const DAYS_AS_CUSTOMER = 430;
const DAYS_APART = 9;

type Profile = [code: string, industry: Industry, domain: string, person: string];

const PROFILES: Profile[] = [
  [MARKET.code, 'groceries', 'market', 'Zainab Hussein Al-Saadi'],
  [FUEL.code, 'fuel', 'fuel', 'Mustafa Adnan Al-Obaidi'],
  [BOOKS.code, 'education', 'books', 'Noor Sami Abdullah'],
  [CAFES.code, 'restaurants', 'cafes', 'Ali Mahdi Al-Janabi'],
  [BASRA_CAFE.code, 'restaurants', 'cafes', 'Ali Mahdi Al-Janabi'],
  [BLOCKED.code, 'electronics', 'saqr', 'Firas Nabil Al-Dulaimi'],
];

/** Gives the demo's merchants their profiles and documents, and adds one that is blocked. */
export async function seedMerchantRecords(services: Services): Promise<void> {
  const { db } = services;
  const institution = await findInstitution(db, 'DEMO');
  if (!institution) return;

  const added = await db
    .insertInto('merchants')
    .values({
      institution_id: institution.id,
      code: BLOCKED.code,
      name: BLOCKED.name,
      search_text: searchTextOf(BLOCKED.code, BLOCKED.name),
      business_type: 'individual',
      group_code: 'G990',
      eligible_currencies: ['IQD'],
      is_pos_enabled: true,
      validated_at: services.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) return;
  await anchorMerchants(db, [added]);

  const caller = await callerNamed(db, institution, 'admin@bank.example');
  const actingAt = (at: Date) => ({ services: { ...services, now: () => at }, caller });

  for (const [index, [merchantId, businessIndustry, domain, person]] of PROFILES.entries()) {
    const [firstName, fatherName, lastName] = person.split(' ');
    const advice = specimenPdf('Bank advice', [`Account holder: ${person}`, institution.name]);
    // They joined before their oldest transaction, and before the bank's notifications.
    const joinedAt = later(services.now(), { days: -DAYS_AS_CUSTOMER - index * DAYS_APART });

    await changeMerchant(actingAt(joinedAt), { merchantId }, async (merchant) => {
      await merchant.db
        .updateTable('merchants')
        .set({ validated_at: joinedAt, iban: inventIban(merchant.row.id) })
        .where('id', '=', merchant.row.id)
        .execute();
      await updateMerchant(merchant, {
        firstName,
        fatherName,
        lastName,
        businessIndustry,
        businessEmail: `info@${domain}.example`,
        businessPhoneNumber: `+964780000071${index}`,
        businessCountry: 'العراق',
        businessCurrency: 'IQD',
      });
      const identity = { fileName: 'national-id.png', content: specimenIdCard() };
      await addMerchantDocument(merchant, { kind: 'identity', ...identity });
      await addMerchantDocument(merchant, {
        kind: 'bankAdvice',
        fileName: 'bank-advice.pdf',
        content: advice,
      });
    });
  }

  const blockedAt = later(services.now(), { hours: -BLOCKED.hoursAgo });
  await changeMerchant(actingAt(blockedAt), added, async (merchant) => {
    await addOutlet(merchant, { outletId: '199001', outletName: 'Al-Sinaa Street', city: 'بغداد' });
    await updateMerchant(merchant, { blocked: true, reason: BLOCKED.reason });
  });
}
