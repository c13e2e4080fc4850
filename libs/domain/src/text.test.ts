import { describe, expect, it } from 'vitest';
import { maskCardNumber, maskCardNumbersIn } from './card-number';
import { foldForSearch } from './search-text';

describe('card numbers', () => {
  it.each([
    ['5123450000000008', '512345******0008'],
    ['5123 4500 0000 0008', '512345******0008'],
    ['٥١٢٣٤٥٠٠٠٠٠٠٠٠٠٨', '512345******0008'],
    ['51234567XXXX0008', '512345******0008'],
    ['345678000001007', '345678*****1007'],
    ['************0008', '************0008'],
    ['0008', '0008'],
  ])('cuts %s to %s', (cardNumber, masked) => {
    expect(maskCardNumber(cardNumber)).toBe(masked);
  });

  it('are masked in free text, where an RRN is left alone', () => {
    expect(maskCardNumbersIn('Card 5123-4500-0000-0008, RRN 000731942058')).toBe(
      'Card 512345******0008, RRN 000731942058',
    );
  });
});

describe('search', () => {
  it.each([
    ['أحمد علي', 'احمد علی'],
    ['مُحَمَّد', 'محمد'],
    ['الكـــرادة', 'الکراده'],
    ['گوڵی هەولێر', 'گولي ههولير'],
    ['Café  ٢', 'cafe 2'],
  ])('finds %s as %s', (stored, typed) => {
    expect(foldForSearch(typed)).toBe(foldForSearch(stored));
  });

  it('keeps different names apart', () => {
    expect(foldForSearch('حسن')).not.toBe(foldForSearch('حسين'));
  });
});
