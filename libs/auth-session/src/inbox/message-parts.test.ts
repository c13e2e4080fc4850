import { expect, it } from 'vitest';
import { directionOfText, partsOf } from './message-parts';

const specialParts = (message) => partsOf(message).filter(({ kind }) => kind !== 'text');

it("makes links only of the apps' own addresses, and keeps every character", () => {
  const link = 'https://portal.example/#/verify-email?token=123456';
  const message = { channel: 'email', text: `See https://evil.example\n${link}`, links: [link] };

  expect(specialParts(message)).toEqual([{ kind: 'link', text: link }]);
  expect(
    partsOf(message)
      .map(({ text }) => text)
      .join(''),
  ).toBe(message.text);
});

it('finds the code in a text message, and none in a longer number', () => {
  const text = 'رمزك 481902. التاجر 100000003';

  expect(specialParts({ channel: 'sms', text, links: [] })).toEqual([
    { kind: 'code', text: '481902' },
  ]);
});

it.each([
  ['Demo Bank: رمز التحقق هو 481902', 'rtl'],
  ['مصرف بغداد: your code is 481902', 'ltr'],
  ['افتح الرابط https://portal.bank.example/#/verify-email?token=a-b-c', 'rtl'],
])('reads "%s" as %s', (text, direction) => {
  expect(directionOfText(text)).toBe(direction);
});
