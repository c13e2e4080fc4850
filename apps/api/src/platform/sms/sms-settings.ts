import * as v from 'valibot';
import { webAddress } from '../setting-types';

const TWILIO_URL = 'https://api.twilio.com';
const KANNEL_EXAMPLE = 'http://127.0.0.1:13013';

export const SmsSettings = v.object({
  SMS_PROVIDER: v.optional(v.picklist(['twilio', 'kannel'], 'must be twilio or kannel')),
  SMS_FROM: v.optional(
    v.pipe(
      v.string(),
      v.regex(
        /^(\+?\d{3,15}|[\w .&-]{1,11})$/,
        'must be a phone number, or a name of at most 11 Latin characters',
      ),
    ),
  ),
  TWILIO_ACCOUNT_SID: v.optional(v.string()),
  TWILIO_AUTH_TOKEN: v.optional(v.string()),
  TWILIO_URL: v.optional(webAddress(TWILIO_URL), TWILIO_URL),
  KANNEL_URL: v.optional(webAddress(KANNEL_EXAMPLE)),
  KANNEL_USERNAME: v.optional(v.string()),
  KANNEL_PASSWORD: v.optional(v.string()),
});

export function neededForSms(provider: string | undefined): Record<string, string> {
  return {
    SMS_PROVIDER: 'the gateway for text messages, twilio or kannel',
    SMS_FROM: 'the registered name or number that text messages come from',
    ...(provider === 'twilio' && {
      TWILIO_ACCOUNT_SID: 'the SID of the Twilio account',
      TWILIO_AUTH_TOKEN: "that account's auth token",
    }),
    ...(provider === 'kannel' && {
      KANNEL_URL: `the address of Kannel's sendsms port, such as ${KANNEL_EXAMPLE}`,
      KANNEL_USERNAME: 'the name of a sendsms-user',
      KANNEL_PASSWORD: "that user's password",
    }),
  };
}

export interface SmsConfig {
  provider: 'twilio' | 'kannel';
  url: string;
  username: string;
  password: string;
  from: string;
}

export function smsConfigOf(settings: v.InferOutput<typeof SmsSettings>): SmsConfig | undefined {
  const { SMS_PROVIDER: provider, SMS_FROM: from } = settings;
  const [url, username, password] =
    provider === 'twilio'
      ? [settings.TWILIO_URL, settings.TWILIO_ACCOUNT_SID, settings.TWILIO_AUTH_TOKEN]
      : [settings.KANNEL_URL, settings.KANNEL_USERNAME, settings.KANNEL_PASSWORD];

  if (!provider || !from || !url || !username || !password) return undefined;
  return { provider, url, username, password, from };
}
