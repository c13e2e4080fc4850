import type { InboxMessage } from '@tajir/contracts';

export interface MessagePart {
  kind: 'text' | 'link' | 'code';
  text: string;
}

const ADDRESS = /https?:\/\/\S+/g;
const ADDRESS_OR_CODE = /(https?:\/\/\S+|(?<!\S)\d{6}\b)/;

/** Only the links that the server vouches for become links, since a message may quote anyone. */
export function partsOf({ channel, text, links }: InboxMessage): MessagePart[] {
  return text.split(ADDRESS_OR_CODE).map((part) => {
    if (links.includes(part)) return { kind: 'link', text: part };
    return { kind: channel === 'sms' && /^\d{6}$/.test(part) ? 'code' : 'text', text: part };
  });
}

/** Goes by most of the words, since the first may be a name in the other script. */
export function directionOfText(text: string): 'ltr' | 'rtl' {
  const words = text.replace(ADDRESS, '').match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const arabic = words.filter((word) => /\p{Script=Arabic}/u.test(word));
  return arabic.length * 2 > words.length ? 'rtl' : 'ltr';
}
