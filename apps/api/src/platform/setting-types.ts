import * as v from 'valibot';

export function numberBetween(min: number, max: number) {
  const rule = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.digits(rule),
    v.transform(Number),
    v.minValue(min, rule),
    v.maxValue(max, rule),
  );
}

export const wholeNumber = (min: number, max: number, byDefault: number) =>
  v.optional(numberBetween(min, max), String(byDefault));

export function isAddressOf(text: string, protocols: string[]): boolean {
  if (!URL.canParse(text) || /[?#]/.test(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocols.includes(protocol) && hostname !== '';
}

/** An address that paths are added to, so it is kept without a trailing slash. */
export const webAddress = (example: string) =>
  v.pipe(
    v.string(),
    v.check(
      (text) => isAddressOf(text, ['http:', 'https:']),
      `must be an address such as ${example}`,
    ),
    v.transform((text) => text.replace(/\/+$/, '')),
  );

export const databaseAddress = v.pipe(
  v.string(),
  v.regex(/^postgres(ql)?:\/\//, 'must start with postgres://'),
  v.check(
    // An address that names a socket in its query may have a user and no host.
    (text) => URL.canParse(text.replace('@/', '@localhost/')),
    'must be like postgres://user:password@host:5432/database, with the password percent-encoded',
  ),
);

export const isOrigin = (text: string) => URL.canParse(text) && new URL(text).origin === text;

const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** Secrets may travel to it: over TLS, or without leaving the machine. */
export function isSecureOrigin(text: string): boolean {
  if (!isOrigin(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK_HOST.test(hostname));
}

/** Separated by commas or spaces, and empty unless given. */
export const listOf = (isValid: (item: string) => boolean, rule: string) =>
  v.pipe(
    v.optional(v.string(), ''),
    v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
    v.everyItem(isValid, rule),
  );
