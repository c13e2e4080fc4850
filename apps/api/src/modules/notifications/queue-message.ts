import type { Institution } from '@tajir/contracts';
import { withoutOverrides } from '@tajir/domain';
import type { Db } from '../../platform/database/database';
import { inChunks } from '../../platform/database/in-chunks';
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

export type Message = Envelope & (EmailWords | { text: string });

const contentOf = (message: Message): MessageContent =>
  'text' in message
    ? { channel: 'sms', text: withoutOverrides(message.text) }
    : composeEmail(message.institution, message);

function rowOf({ config, secrets, now }: Services, message: Message) {
  const content = contentOf(message);
  const isHeld = config.mode === 'demo' && !config.gateways[content.channel];
  const createdAt = now();
  return {
    institution_id: message.institution.id,
    channel: content.channel,
    recipient: message.to,
    content: sealContent(secrets, content),
    status: isHeld ? ('HELD' as const) : ('QUEUED' as const),
    created_at: createdAt,
    expires_at: message.expiresAt ?? new Date(createdAt.getTime() + DEFAULT_LIFE_MS),
  };
}

/** Any number of emails and texts, with a few statements. */
export function queueMessages(services: Services, trx: Db, messages: Message[]): Promise<void> {
  return inChunks(messages, async (chunk) => {
    const stored = await trx
      .insertInto('messages')
      .values(chunk.map((message) => rowOf(services, message)))
      .returning(['id', 'channel', 'status'])
      .execute();

    for (const [channel, job] of Object.entries(DELIVERY_JOBS)) {
      const deliveries = stored
        .filter((each) => each.channel === channel && each.status === 'QUEUED')
        .map(({ id }) => ({ messageId: id }));
      await services.jobs.enqueueAll(trx, job, deliveries);
    }
  });
}

/** Pass the transaction of the email's cause: it is sent if that commits, and never holds it up. */
export function queueEmail(services: Services, trx: Db, email: Envelope & EmailWords) {
  return queueMessages(services, trx, [email]);
}

/** Like `queueEmail`. One part holds 160 Latin characters, or 70 if any is Arabic. */
export function queueSms(services: Services, trx: Db, sms: Envelope & { text: string }) {
  return queueMessages(services, trx, [sms]);
}
