import { expect, it } from 'vitest';
import { readUserAgent } from './user-agent';

const BLINK = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0';
const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const IPHONE = `(iPhone; CPU iPhone OS 18_5 like Mac OS X) ${WEBKIT}`;

it.each([
  ['Chrome', 'Windows', false, `(Windows NT 10.0; Win64; x64) ${BLINK} Safari/537.36`],
  ['Edge', 'Windows', false, `(Windows NT 10.0; Win64; x64) ${BLINK} Safari/537.36 Edg/140.0.0.0`],
  ['Firefox', 'Linux', false, '(X11; Linux x86_64; rv:142.0) Gecko/20100101 Firefox/142.0'],
  ['Safari', 'macOS', false, `(Macintosh; Intel Mac OS X) ${WEBKIT} Version/18.5 Safari/605.1.15`],
  ['Chrome', 'Android', true, `(Linux; Android 10; K) ${BLINK} Mobile Safari/537.36`],
  ['Chrome', 'iPhone', true, `${IPHONE} CriOS/140.0.0.0 Mobile/15E148 Safari/604.1`],
])('recognises %s on %s', (browser, system, isPhone, userAgent) => {
  expect(readUserAgent(`Mozilla/5.0 ${userAgent}`)).toEqual({ browser, system, isPhone });
});

it("names nothing for a program's own label", () => {
  expect(readUserAgent('Nightly export')).toEqual({ isPhone: false });
});
