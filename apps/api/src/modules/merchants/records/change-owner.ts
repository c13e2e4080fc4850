import type { OwnerChange } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { sql } from 'kysely';
import type { Condition } from '../../../platform/database/conditions';
import { fieldRefusal } from '../../../platform/refusal';
import { translatorFor } from '../../../platform/translate';
import { inviteUser, markRemoved, setUserOutlets } from '../../identity';
import { queueEmail } from '../../notifications';
import { auditMerchant, requireValidated, type OpenMerchant } from './open-merchant';

const teamOf = ({ db, row }: OpenMerchant) =>
  db
    .selectFrom('users')
    .selectAll()
    .where('merchant_id', '=', row.id)
    .where('removed_at', 'is', null);

export const ownersOf = (merchant: OpenMerchant) =>
  teamOf(merchant).where('role', '=', 'owner').orderBy('created_at').execute();

const isOwnerInvitation = ({ row }: OpenMerchant): Condition =>
  sql`merchant_id = ${row.id} AND role = 'owner' AND accepted_at IS NULL`;

export const ownerInvitationsOf = (merchant: OpenMerchant) =>
  merchant.db
    .selectFrom('invitations')
    .select(['email', 'expires_at'])
    .where(isOwnerInvitation(merchant))
    .execute();

type Member = Awaited<ReturnType<typeof ownersOf>>[number];

function tell(
  { services, caller: { institution }, db, row }: OpenMerchant,
  { email, language }: Member,
  news: 'owner' | OwnerChange['formerOwner'],
) {
  const t = translatorFor(language);
  const names = { institution: institution.name, business: row.name };
  return queueEmail(services, db, {
    institution,
    to: email,
    language,
    subject: t('merchants.ownerEmail.subject', names),
    paragraphs: [t(`merchants.ownerEmail.${news}`, names), t('merchants.ownerEmail.note', names)],
  });
}

async function stepDown(merchant: OpenMerchant, owner: Member, fate: OwnerChange['formerOwner']) {
  const { services, caller, db } = merchant;
  await db.updateTable('users').set({ role: 'manager' }).where('id', '=', owner.id).execute();
  if (fate === 'removed') await markRemoved(db, owner, services.now(), caller);
  await tell(merchant, owner, fate);
}

async function promote(merchant: OpenMerchant, member: Member) {
  const { db } = merchant;
  await db.updateTable('users').set({ role: 'owner' }).where('id', '=', member.id).execute();
  await setUserOutlets(db, member.id, null);
  await tell(merchant, member, 'owner');
}

/** The former owner steps down at once, even while the new one has yet to accept. */
export async function changeOwner(
  merchant: OpenMerchant,
  { email, formerOwner, language, reason }: OwnerChange & { language: Language },
): Promise<void> {
  const { services, caller, db, row } = merchant;
  // Or else one admin alone could open a merchant's books to anyone.
  requireValidated(merchant);

  // First, so that someone who is accepting one just now is found among the owners below.
  await db.deleteFrom('invitations').where(isOwnerInvitation(merchant)).execute();

  const team = teamOf(merchant).forNoKeyUpdate();
  const member = await team.where('email', '=', email).executeTakeFirst();
  if (member?.role === 'owner') throw fieldRefusal('email', 'alreadyOwner');
  if (member?.blocked_at) throw fieldRefusal('email', 'userBlocked');

  const owners = await ownersOf(merchant);
  for (const owner of owners) await stepDown(merchant, owner, formerOwner);

  if (member) await promote(merchant, member);
  else {
    const { institution, userId: invitedBy } = caller;
    const invitation = { institution, merchant: row, email, language, invitedBy };
    await inviteUser(services, db, { ...invitation, role: 'owner' });
  }
  await auditMerchant(merchant, 'merchant.owner_changed', {
    before: { owner: owners[0]?.email ?? null },
    after: { owner: email },
    reason,
  });
}
