import * as v from 'valibot';
import { isAddressOf } from '../setting-types';

const STRAY_PERCENT = /%(?![\da-f]{2})/i;

export const MailSettings = v.object({
  SMTP_URL: v.optional(
    v.pipe(
      v.string(),
      v.check(
        (text) => isAddressOf(text, ['smtp:', 'smtps:']) && !STRAY_PERCENT.test(text),
        'must be a percent-encoded address such as smtp://user:password@mail.bank.example:587',
      ),
    ),
  ),
  MAIL_FROM: v.optional(v.pipe(v.string(), v.rfcEmail('must be an email address, with no name'))),
});

export const NEEDED_FOR_MAIL = {
  SMTP_URL: 'the mail server, such as smtp://user:password@mail.bank.example:587',
  MAIL_FROM: 'the address that emails come from',
};

export interface MailConfig {
  smtpUrl: string;
  from: string;
}

export function mailConfigOf(settings: v.InferOutput<typeof MailSettings>): MailConfig | undefined {
  const { SMTP_URL: smtpUrl, MAIL_FROM: from } = settings;
  return smtpUrl && from ? { smtpUrl, from } : undefined;
}
