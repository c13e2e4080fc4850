import { addDays, dayInZone, documentSlotsOf } from '@tajir/domain';
import { createUser, digestOfPassword, findInstitution, hashPassword } from '../modules/identity';
import {
  addDocument,
  approveApplication,
  judgeDocument,
  rejectApplication,
  saveDraft,
  submitApplication,
  validateApplication,
  withOwnApplication,
  type LockedApplication,
} from '../modules/merchants';
import type { Services } from '../platform/services';
import { later } from '../platform/time';
import { translatorFor } from '../platform/translate';
import { callerNamed, withoutSending } from './acting';
import { DEMO_PASSWORD } from './demo-accounts';
import {
  DEMO_APPLICATIONS,
  DEMO_REJECTION,
  DEMO_SETUP,
  type DemoApplication,
} from './demo-applications';
import { specimenIdCard, specimenPdf } from './specimen-documents';

const CIRCULAR_AGE_DAYS = 200;
const MINUTES_APART = 7;
const HAND_OVER_MINUTES = 21 * 60 + 25;

async function addSpecimens(locked: LockedApplication, count: number): Promise<string[]> {
  const { services, caller, row } = locked;
  const today = dayInZone(services.now(), caller.institution.timeZone);
  const issuedOn = addDays(today, -CIRCULAR_AGE_DAYS);
  const lines = [
    `Issued to ${row.profile.email}`,
    `Issued on ${issuedOn}`,
    'Invented for the demo.',
  ];

  const ids = [];
  for (const { kind, shareholderKey } of documentSlotsOf(row.profile).slice(0, count)) {
    const title = translatorFor('en')(`applicationWords.documentKinds.${kind}`);
    const name = title.toLowerCase().replace(/\W+/g, '-');
    const file =
      kind === 'identity'
        ? { fileName: 'national-card.png', content: specimenIdCard() }
        : { fileName: `${name}.pdf`, content: specimenPdf(title, lines) };
    const fields = { kind, shareholderKey: shareholderKey ?? undefined, issuedOn };
    ids.push((await addDocument(locked, { ...fields, ...file })).id);
  }
  return ids;
}

/** Takes an application to its status by the same steps as people do. */
async function actOut(locked: LockedApplication, { status, documentCount }: DemoApplication) {
  async function handTo(email: string) {
    const at = later(locked.services.now(), { minutes: HAND_OVER_MINUTES });
    locked.services = { ...locked.services, now: () => at };
    locked.caller = await callerNamed(locked.trx, locked.caller.institution, email);
  }

  const [identityId] = await addSpecimens(locked, documentCount);
  if (status === 'DRAFT') return;
  await submitApplication(locked, { withoutDocuments: documentCount === 0 });
  if (status === 'PENDING') return;

  await handTo('admin@bank.example');
  if (status === 'REJECTED' && identityId) {
    await judgeDocument(locked, identityId, { verdict: 'REJECTED', note: DEMO_REJECTION.note });
    return rejectApplication(locked, DEMO_REJECTION.reason);
  }
  await approveApplication(locked);
  if (status === 'APPROVED') return;

  await handTo('checker@bank.example');
  await validateApplication(locked, DEMO_SETUP);
}

/** Fills the demo's queue, unless it has ever held an application. */
export async function seedApplications(present: Services): Promise<void> {
  const { db } = present;
  const institution = await findInstitution(db, 'DEMO');
  const anyApplication = await db
    .selectFrom('applications')
    .select('id')
    .limit(1)
    .executeTakeFirst();
  if (!institution || anyApplication) return;

  const passwordHash = await hashPassword(digestOfPassword(DEMO_PASSWORD));
  const config = withoutSending(present);

  for (const [index, application] of DEMO_APPLICATIONS.entries()) {
    const { profile, enteredBy, daysAgo } = application;
    const at = later(present.now(), { days: -daysAgo, minutes: -index * MINUTES_APART });
    const phone = `+96477000008${String(index + 1).padStart(2, '0')}`;
    if (!enteredBy) {
      await createUser(db, {
        institution_id: institution.id,
        role: 'owner',
        email: profile.email,
        phone,
        language: profile.language,
        first_name: profile.firstName,
        last_name: profile.lastName,
        password_hash: passwordHash,
        email_verified_at: at,
        phone_verified_at: at,
        created_at: at,
        last_signed_in_at: at,
        is_demo: true,
      });
    }

    const services = { ...present, config, now: () => at };
    const caller = await callerNamed(db, institution, enteredBy ?? profile.email);
    await withOwnApplication({ services, caller }, async (locked) => {
      const contact = { phone, businessPhoneNumber: phone, businessEmail: profile.email };
      await saveDraft(locked, { ...profile, ...contact });
      await actOut(locked, application);
    });
  }
}
