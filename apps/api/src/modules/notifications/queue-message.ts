import type { Institution } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';
import type { Services } from '../../platform/services';
import { composeEmail } from './compose-email';
import { DELIVERY_JOBS } from './delivery-jobs';
import { sealContent, type EmailWords, type MessageContent } from './message-content';

const DEFAULT_LIFE_MS = 7 * 24 * 60 * 60 * 1000;

interface Envelope {
  institution: Institution;
  /** An email address, or a phone number in E.164. */
  to: string;
  /** When its link or code stops working, after which it is not worth sending. A week if absent. */
  expiresAt?: Date;
}

async function queueMessage(
  { config, secrets, jobs, now }: Services,
  trx: Db,
  { institution, to, expiresAt }: Envelope,
  content: MessageContent,
): Promise<void> {
  const isHeld = config.mode === 'demo' && !config.gateways[content.channel];
  const createdAt = now();
  const { id } = await trx
    .insertInto('messages')
    .values({
      institution_id: institution.id,
      channel: content.channel,
      recipient: to,
      content: sealContent(secrets, content),
      status: isHeld ? 'HELD' : 'QUEUED',
      created_at: createdAt,
      expires_at: expiresAt ?? new Date(createdAt.getTime() + DEFAULT_LIFE_MS),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  if (!isHeld) await jobs.enqueue(trx, DELIVERY_JOBS[content.channel], { messageId: id });
}

/** Pass the transaction of the email's cause: it is sent if that commits, and never holds it up. */
export function queueEmail(services: Services, trx: Db, email: Envelope & EmailWords) {
  return queueMessage(services, trx, email, composeEmail(email.institution, email));
}

/** Like `queueEmail`. One part holds 160 Latin characters, or 70 if any is Arabic. */
export function queueSms(services: Services, trx: Db, sms: Envelope & { text: string }) {
  return queueMessage(services, trx, sms, { channel: 'sms', text: sms.text });
}
