import { sample } from './phrases';

export const BANK = sample('Two Rivers Bank', 'مصرف النهرين', 'بانکی دوو ڕووبار');
export const MERCHANT = sample('Palm Markets', 'أسواق النخيل', 'مارکێتەکانی دارخورما');
export const CUSTOMER = sample('Zainab Kareem', 'زينب كريم', 'زەینەب کەریم');

export const OUTLETS = [
  sample('Al-Mansour', 'فرع المنصور', 'لقی مەنسوور'),
  sample('Erbil Mall', 'أربيل مول', 'هەولێر مۆڵ'),
  sample('Basra Corniche', 'كورنيش البصرة', 'کۆرنیشی بەسرە'),
  sample('Salim Street', 'شارع سالم', 'شەقامی سالم'),
  sample('Karrada', 'الكرادة', 'کەڕادە'),
] as const;

export const LONG_NAME = sample(
  'Mesopotamia General Trading, Foodstuffs and Household Appliances Company Limited',
  'شركة بلاد الرافدين للتجارة العامة والمواد الغذائية والأجهزة المنزلية المحدودة',
  'کۆمپانیای میزۆپۆتامیا بۆ بازرگانیی گشتی و خۆراک و ئامێری ناوماڵی سنووردار',
);

export const LONG_TEXT = sample(
  'Payments made after the last batch of the day are settled on the next working day, so those of a Thursday evening reach your account on Sunday, less the fees that your contract names.',
  'تُسوّى المدفوعات التي تتم بعد آخر دفعة في اليوم في يوم العمل التالي، فتصل مدفوعات مساء الخميس إلى حسابك يوم الأحد، بعد خصم الرسوم المذكورة في عقدك.',
  'ئەو پارەدانانەی دوای دوایین وەجبەی ڕۆژ دەکرێن لە ڕۆژی کاری داهاتوودا یەکلا دەکرێنەوە، بۆیە هی ئێوارەی پێنجشەممە ڕۆژی یەکشەممە دەگەنە هەژمارەکەت، دوای لێدەرکردنی کرێیەکانی گرێبەستەکەت.',
);

/** Stories never read the clock, so they look the same on any day. */
export const CALENDAR = { today: '2027-03-18', weekend: [5, 6] };

export const LOGO = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
    <circle cx="16" cy="16" r="16" fill="#0b6e6e" />
    <path d="M6 13q5-5 10 0t10 0M6 20q5-5 10 0t10 0" fill="none" stroke="#fff" stroke-width="2.5" />
  </svg>`,
)}`;

const CARD = `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200">
  <rect width="320" height="200" rx="12" fill="#d3dbe8" />
  <circle cx="70" cy="100" r="36" fill="#1f4396" />
</svg>`;

export const CARD_PICTURE = new Blob([CARD], { type: 'image/svg+xml' });
