import path from 'node:path';
import * as v from 'valibot';
import { mailConfigOf, MailSettings, NEEDED_FOR_MAIL } from './mail/mail-settings';
import { OperatorError } from './operator-error';
import {
  databaseAddress,
  isOrigin,
  isSecureOrigin,
  listOf,
  numberBetween,
  webAddress,
  wholeNumber,
} from './setting-types';
import { neededForSms, smsConfigOf, SmsSettings } from './sms/sms-settings';

/** `command` is a one-off operation, such as `migrate`: it serves nothing and runs no jobs. */
export type Mode = 'demo' | 'serve' | 'command';

export type Environment = Record<string, string | undefined>;

const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

const Settings = v.object({
  HOST: v.optional(v.string(), '127.0.0.1'),
  MERCHANT_PORT: wholeNumber(0, 65_535, 4200),
  BACK_OFFICE_PORT: wholeNumber(0, 65_535, 4300),
  MERCHANT_URL: v.optional(webAddress('https://portal.bank.example')),
  BACK_OFFICE_URL: v.optional(webAddress('https://office.bank.example')),
  INVOICING_API_URL: v.optional(webAddress('https://api.bank.example/api/invoicing')),
  TRUST_PROXY: wholeNumber(0, 10, 0),
  DATA_DIR: v.optional(v.string(), '.data'),
  DATABASE_URL: v.optional(databaseAddress),
  DATABASE_POOL_SIZE: wholeNumber(2, 500, 10),
  STATEMENT_TIMEOUT_SECONDS: wholeNumber(0, 3600, 25),
  JOB_TAKEOVER_SECONDS: wholeNumber(2, 600, 30),
  SHUTDOWN_NOTICE_SECONDS: v.optional(numberBetween(0, 300)),
  SHUTDOWN_TIMEOUT_SECONDS: wholeNumber(1, 3600, 20),
  METRICS_HOST: v.optional(v.string(), '127.0.0.1'),
  METRICS_PORT: v.optional(numberBetween(0, 65_535)),
  APP_SECRET: v.optional(v.pipe(v.string(), v.minLength(32, 'must have at least 32 characters'))),
  FI_CODE: v.optional(v.string()),
  CORS_ORIGINS: listOf(isOrigin, 'must list origins, such as https://portal.bank.example'),
  LOG_LEVEL: v.optional(v.picklist(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`)),
  ACCESS_TOKEN_SECONDS: wholeNumber(1, 3600, 600),
  MERCHANT_IDLE_MINUTES: wholeNumber(1, 1440, 60),
  BACK_OFFICE_IDLE_MINUTES: wholeNumber(1, 1440, 15),
  GATEWAY_ORIGINS: listOf(
    isSecureOrigin,
    'must list https origins, such as https://gateway.example',
  ),
  GATEWAY_TIMEOUT_SECONDS: wholeNumber(1, 30, 15),
  INVITATIONS_PER_MINUTE: wholeNumber(1, 1000, 60),
  ...MailSettings.entries,
  ...SmsSettings.entries,
});

const NEEDED_TO_SERVE = {
  DATABASE_URL: 'the address of a PostgreSQL 15 or later database',
  APP_SECRET: 'a random text of at least 32 characters, such as `openssl rand -hex 32` prints',
  MERCHANT_URL: "the merchant portal's public address, for links in messages",
  BACK_OFFICE_URL: "the back office's public address",
};

/** Only `serve` must have gateways, but one that is half set is a mistake anywhere. */
function neededSettings(mode: Mode, given: Environment): Record<string, string> {
  const gateways = [NEEDED_FOR_MAIL, neededForSms(given.SMS_PROVIDER)];
  const groups =
    mode === 'serve'
      ? [NEEDED_TO_SERVE, ...gateways]
      : gateways.filter((needed) => Object.keys(needed).some((name) => name in given));
  return Object.fromEntries(groups.flatMap((needed) => Object.entries(needed)));
}

/** Names every faulty setting at once, and never repeats a value, which may be a secret. */
function parseSettings(mode: Mode, environment: Environment) {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = v.safeParse(Settings, given, { abortPipeEarly: true });

  const missing = Object.entries(neededSettings(mode, given))
    .filter(([name]) => !(name in given))
    .map(([name, meaning]) => `${name} is missing: ${meaning}`);
  const invalid = result.issues?.map((issue) => `${v.getDotPath(issue)} ${issue.message}`) ?? [];

  if (result.success && missing.length === 0) return result.output;
  throw new OperatorError(['Check these settings:', ...missing, ...invalid].join('\n  '));
}

/** `distDir` holds the built `api`, `merchant` and `back-office` folders. */
export function loadConfig(mode: Mode, environment: Environment, distDir: string) {
  const settings = parseSettings(mode, environment);
  return {
    mode,
    distDir,
    host: settings.HOST,
    ports: { merchant: settings.MERCHANT_PORT, 'back-office': settings.BACK_OFFICE_PORT },
    appUrls: { merchant: settings.MERCHANT_URL, 'back-office': settings.BACK_OFFICE_URL },
    invoicingApiUrl: settings.INVOICING_API_URL,
    trustedProxies: settings.TRUST_PROXY,
    dataDir: path.resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    database: {
      poolSize: settings.DATABASE_POOL_SIZE,
      // An operator's command takes as long as it needs.
      statementTimeoutSeconds: mode === 'command' ? 0 : settings.STATEMENT_TIMEOUT_SECONDS,
    },
    jobTakeoverSeconds: settings.JOB_TAKEOVER_SECONDS,
    shutdown: {
      noticeSeconds: settings.SHUTDOWN_NOTICE_SECONDS ?? (mode === 'serve' ? 5 : 0),
      timeoutSeconds: settings.SHUTDOWN_TIMEOUT_SECONDS,
    },
    metrics: { host: settings.METRICS_HOST, port: settings.METRICS_PORT },
    appSecret: settings.APP_SECRET,
    fiCode: settings.FI_CODE,
    corsOrigins: settings.CORS_ORIGINS,
    // A log of every request would scroll the demo's addresses and accounts away.
    logLevel: settings.LOG_LEVEL ?? (mode === 'serve' ? 'info' : 'warn'),
    accessTokenSeconds: settings.ACCESS_TOKEN_SECONDS,
    idleMinutes: {
      merchant: settings.MERCHANT_IDLE_MINUTES,
      'back-office': settings.BACK_OFFICE_IDLE_MINUTES,
    },
    invitationsPerMinute: settings.INVITATIONS_PER_MINUTE,
    gateways: {
      email: mailConfigOf(settings),
      sms: smsConfigOf(settings),
      paymentOrigins: settings.GATEWAY_ORIGINS,
      timeoutMs: settings.GATEWAY_TIMEOUT_SECONDS * 1000,
    },
  };
}

export type Config = ReturnType<typeof loadConfig>;
