import type { Language } from '@tajir/domain';
import type { Secrets } from '../../platform/secrets';

/** An email's words, already in the recipient's language. All of it is plain text. */
export interface EmailWords {
  language: Language;
  subject: string;
  paragraphs: string[];
  /** The one thing to do next, shown as a button. */
  action?: { label: string; url: string };
  /** Small print, such as how long the link lasts. */
  note?: string;
}

export interface EmailContent {
  channel: 'email';
  senderName: string;
  subject: string;
  text: string;
  html: string;
}

export interface SmsContent {
  channel: 'sms';
  text: string;
}

export type MessageContent = EmailContent | SmsContent;

export function sealContent(secrets: Secrets, content: MessageContent): Buffer {
  return secrets.encrypt(Buffer.from(JSON.stringify(content)));
}

/** Nothing, if it was sealed under another `APP_SECRET`. */
export function openContent(secrets: Secrets, sealed: Uint8Array): MessageContent | undefined {
  const json = secrets.decrypt(sealed);
  return json && (JSON.parse(json.toString()) as MessageContent);
}
