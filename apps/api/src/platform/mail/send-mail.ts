import { createTransport } from 'nodemailer';
import * as v from 'valibot';
import { DeliveryFailure } from '../delivery-failure';
import type { MailConfig } from './mail-settings';

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '::1'];
const AUTHENTICATION_REQUIRED = 530;

export interface Mail {
  to: string;
  senderName: string;
  subject: string;
  text: string;
  html: string;
}

export function smtpOptionsOf(smtpUrl: string) {
  const { protocol, hostname, port, username, password } = new URL(smtpUrl);
  const host = hostname.replace(/^\[|\]$/g, '');
  const secure = protocol === 'smtps:';
  const staysOnMachine = LOOPBACK_HOSTS.includes(host);
  const auth = username
    ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) }
    : undefined;

  return {
    host,
    port: Number(port) || (secure ? 465 : 587),
    secure,
    auth,
    // A password never crosses a network in the clear. A local relay's certificate is self-signed.
    requireTLS: auth !== undefined && !staysOnMachine,
    ignoreTLS: staysOnMachine,
  };
}

const SmtpError = v.object({
  code: v.optional(v.string()),
  command: v.optional(v.string()),
  message: v.string(),
  response: v.optional(v.string(), ''),
  responseCode: v.optional(v.number()),
});

/** A server's own words may quote the message, so only the codes in its answer are kept. */
function toFailure(error: unknown): DeliveryFailure {
  const { code, command, message, response, responseCode } = v.parse(SmtpError, error);
  if (!responseCode) return DeliveryFailure.temporary(`SMTP ${code ?? 'failed'}: ${message}`);

  const status = /^\d{3}[ -]([45]\.\d+\.\d+)/.exec(response)?.[1] ?? '';
  const reason = ['SMTP answered', responseCode, status, 'to', command].filter(Boolean).join(' ');
  // Servers turn away a sender whom they do not relay for only once the recipient is named.
  const isAboutSender =
    responseCode === AUTHENTICATION_REQUIRED || /^5\.(7\.|1\.[78])/.test(status);
  const isAboutMail = command === 'RCPT TO' || command === 'DATA';

  return responseCode >= 500 && isAboutMail && !isAboutSender
    ? DeliveryFailure.permanent(reason)
    : DeliveryFailure.temporary(reason);
}

export async function sendMail(config: MailConfig, mail: Mail, timeoutMs: number): Promise<void> {
  const transport = createTransport({
    ...smtpOptionsOf(config.smtpUrl),
    dnsTimeout: timeoutMs,
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });

  try {
    await transport.sendMail({
      // As objects, so that no name or address is parsed into further recipients.
      from: { name: mail.senderName, address: config.from },
      to: { name: '', address: mail.to },
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
      // Mail programs refuse a `data:` picture, such as the logo, but show an attached one.
      attachDataUrls: true,
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  } catch (error) {
    throw toFailure(error);
  } finally {
    transport.close();
  }
}
