import type { Selectable } from 'kysely';
import type { MessagesTable } from '../../platform/database/tables/message-tables';
import { DeliveryFailure } from '../../platform/delivery-failure';
import { sendMail } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import { sendSms } from '../../platform/sms/send-sms';
import { openContent } from './message-content';

/** Hands a message to its channel's gateway, or throws a `DeliveryFailure`. */
export async function sendMessage(
  { config, secrets, now }: Services,
  { content: sealed, recipient: to, expires_at }: Selectable<MessagesTable>,
): Promise<void> {
  const content = sealed && openContent(secrets, sealed);
  if (!content) throw DeliveryFailure.temporary('It was stored under another APP_SECRET');

  const { email, sms, timeoutMs } = config.gateways;
  if (content.channel === 'email' && email) return sendMail(email, { ...content, to }, timeoutMs);
  if (content.channel === 'sms' && sms) {
    const validForSeconds = Math.ceil((expires_at.getTime() - now().getTime()) / 1000);
    return sendSms(sms, { to, text: content.text, validForSeconds }, timeoutMs);
  }
  throw DeliveryFailure.temporary(`No ${content.channel} gateway is set`);
}
