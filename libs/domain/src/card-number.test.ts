import { describe, expect, it } from 'vitest';
import { cutTypedCardNumbers, withoutCardNumbers, withoutUnfinishedCard } from './card-number';

describe('what is typed into a search', () => {
  it.each([
    ['4111111111111111', '411111******1111'],
    ['٤١١١١١١١١١١١١١١١', '411111******1111'],
    ['\u200f4111\u00a01111\u00a01111\u00a01111', '411111******1111'],
    ['card 5555-5555-5555-4444 today', 'card 555555******4444 today'],
    ['3782 822463 10005', '378282*****0005'],
    // A slip of the finger leaves it a card number still.
    ['4111 1111 1111 1112', '411111******1112'],
  ])('has the card in %j cut', (typed, cut) => {
    expect(cutTypedCardNumbers(typed)).toBe(cut);
  });

  it.each([
    '9647701234567',
    '+4915112345678',
    '4313547924770611',
    '٥٠٠١٢٣٤٥٦٧٨٩',
    '20250615120000',
  ])('keeps %j, which is no card', (typed) => {
    expect(cutTypedCardNumbers(typed)).toBe(typed);
  });

  it('holds back the end of a card number that is still being typed', () => {
    expect(withoutUnfinishedCard('411111111111112')).toBe('411111111111');
    for (const whole of ['411111111111', '9647701234567', '4313547924770611']) {
      expect(withoutUnfinishedCard(whole)).toBe(whole);
    }
  });
});

describe('words that are stored', () => {
  it.each([
    ['paid with 4111111111111111.', 'paid with 411111******1111.'],
    ['بطاقة ٥٥٥٥ ٥٥٥٥ ٥٥٥٥ ٤٤٤٤', 'بطاقة 555555******4444'],
  ])('have the card in %j cut', (words, cut) => {
    expect(withoutCardNumbers(words)).toBe(cut);
  });

  it.each([
    'voucher 4111-1111-1111-1112',
    'pay to IQ98NBIQ378282246310005',
    'pay to IQ98 NBIQ 3782 8224 6310 005',
    '٣ قطع',
  ])('stay as they are in %j', (words) => {
    expect(withoutCardNumbers(words)).toBe(words);
  });
});
