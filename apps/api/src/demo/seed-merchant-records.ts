import type { Industry } from '@tajir/contracts';
import { findInstitution } from '../modules/identity';
import {
  addMerchantDocument,
  addOutlet,
  changeMerchant,
  updateMerchant,
} from '../modules/merchants';
import { searchTextOf } from '../platform/database/conditions';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { callerNamed } from './acting';
import { BASRA_CAFE, BOOKS, CAFES, FUEL, MARKET } from './demo-businesses';
import { specimenIdCard, specimenPdf } from './specimen-documents';

const BLOCKED = {
  code: '100000990',
  name: 'الصقر للإلكترونيات',
  reason: 'Its trade licence has expired. Waiting for the renewed one.',
};

const DAYS_AS_CUSTOMER = 430;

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

  // They joined before their oldest transaction, and before the bank's notifications.
  await db
    .updateTable('merchants')
    .set({ validated_at: later(services.now(), { days: -DAYS_AS_CUSTOMER }) })
    .where('institution_id', '=', institution.id)
    .where(
      'code',
      'in',
      PROFILES.map(([code]) => code),
    )
    .execute();

  const acting = { services, caller: await callerNamed(db, institution, 'admin@bank.example') };
  for (const [index, [merchantId, businessIndustry, domain, person]] of PROFILES.entries()) {
    const [firstName, fatherName, lastName] = person.split(' ');
    const advice = specimenPdf('Bank advice', [`Account holder: ${person}`, institution.name]);

    await changeMerchant(acting, { merchantId }, async (merchant) => {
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

  await changeMerchant(acting, added, async (merchant) => {
    await addOutlet(merchant, { outletId: '199001', outletName: 'Al-Sinaa Street', city: 'بغداد' });
    await updateMerchant(merchant, { blocked: true, reason: BLOCKED.reason });
  });
}
