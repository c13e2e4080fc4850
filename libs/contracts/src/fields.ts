import {
  isCurrency,
  isDay,
  isDecimal,
  looksLikePhone,
  toLatinDigits,
  withoutCardNumbers,
} from '@tajir/domain';
import * as v from 'valibot';
import { fault } from './validation';

export const text = (maxLength: number) => v.pipe(v.string(), v.trim(), v.maxLength(maxLength));

export const requiredText = (maxLength: number) => v.pipe(text(maxLength), v.nonEmpty());

/** Someone's own words, such as a note or a reason. A card number in them is cut. */
export const freeText = (maxLength: number) =>
  v.pipe(text(maxLength), v.transform(withoutCardNumbers));

export const requiredFreeText = (maxLength: number) => v.pipe(freeText(maxLength), v.nonEmpty());

/** Text whose digits may be typed on an Arabic or Persian keyboard. */
const digitText = (maxLength: number) => v.pipe(text(maxLength), v.transform(toLatinDigits));

export const MAX_CODE_LENGTH = 64;

/** A processor's code for a merchant, outlet or terminal, or another identifier. Always text. */
export const Code = v.pipe(digitText(MAX_CODE_LENGTH), v.nonEmpty());

export const Email = v.pipe(
  text(254),
  v.toLowerCase(),
  v.nonEmpty(fault('emailRequired')),
  v.rfcEmail(fault('emailInvalid')),
);

export const PersonName = v.pipe(
  v.string(),
  v.nonEmpty(),
  v.maxLength(100),
  v.check((name) => name === name.trim(), fault('nameHasOuterSpace')),
);

/** As typed. The server stores it in E.164, and refuses a length that its country does not use. */
export const Phone = v.pipe(
  digitText(40),
  v.nonEmpty(fault('phoneRequired')),
  v.check(looksLikePhone, fault('phoneInvalid')),
);

/** Six digits, from a text message or an authenticator app. */
export const OneTimeCode = v.pipe(
  digitText(20),
  v.transform((code) => code.replace(/[\s\p{Cf}]/gu, '')),
  v.nonEmpty(fault('codeRequired')),
  v.regex(/^\d{6}$/, fault('codeInvalid')),
);

/** The secret in an emailed link. */
export const LinkToken = v.pipe(text(200), v.nonEmpty());

/** One of `choices`, written in any letter case. */
export const anyCaseOf = <const Choices extends readonly string[]>(choices: Choices) =>
  v.pipe(
    v.string(),
    // OpenAPI describes only the input, so it would not see the list below.
    v.metadata({ enum: choices }),
    v.transform(
      (typed) => choices.find((choice) => choice.toLowerCase() === typed.toLowerCase()) ?? typed,
    ),
    v.picklist(choices),
  );

/** Sent by clients of this API, and proof of nothing. */
export const Ignored = v.optional(v.unknown());

/** A password as it is chosen. Only where it is typed can these rules be checked. */
export const NewPassword = v.pipe(
  v.string(),
  v.nonEmpty(fault('passwordRequired')),
  v.minLength(8, fault('passwordTooShort')),
  v.regex(/[a-z]/, fault('passwordNeedsLowercase')),
  v.regex(/[A-Z]/, fault('passwordNeedsUppercase')),
  v.regex(/\d/, fault('passwordNeedsNumber')),
  v.regex(/[^\p{L}\p{N}\s]/u, fault('passwordNeedsSpecial')),
);

/** The lower-case hex SHA-256 of the UTF-8 password. The password itself never travels. */
export const PasswordDigest = v.pipe(
  v.string(),
  v.regex(/^[0-9a-f]{64}$/, fault('passwordNotHashed')),
);

export const CalendarDay = v.pipe(digitText(32), v.check(isDay, fault('notADay')));

/** Null where the processor's file did not say. */
export const Known = v.nullable(v.string());

/** RFC 3339, in UTC. */
export const Instant = v.pipe(v.string(), v.isoTimestamp());

/** A decimal in major units. It is text, so that no JSON parser turns it into a float. */
export const Amount = v.pipe(digitText(32), v.check(isDecimal, fault('notAnAmount')));

/** An exact decimal with three places, such as litres. */
export const Quantity = v.pipe(v.string(), v.regex(/^-?\d+\.\d{3}$/));

export const Currency = v.pipe(
  v.string(),
  v.toUpperCase(),
  v.check(isCurrency, fault('notACurrency')),
);

/** A whole number, which a query string can only give as text. */
export const integerBetween = (min: number, max: number) =>
  v.pipe(
    v.union(
      [v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))],
      fault('notAnInteger'),
    ),
    v.integer(),
    v.minValue(min),
    v.maxValue(max),
  );

/** The institution that a dashboard call is meant for. Another than the caller's is not found. */
export const Env = v.optional(Code);

export const IdParams = v.object({ id: v.string() });

/** It only labels a sign-in, so one that is not text, as some clients send, is left out. */
export const DeviceLabel = v.fallback(v.nullish(freeText(500)), null);
