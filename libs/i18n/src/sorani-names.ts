// What `Intl` supplies in the other languages. Months and weekdays are in `@tajir/domain`.

/** By the letter that English shortens them to. */
export const SORANI_MAGNITUDES: Record<string, string> = {
  K: 'هەزار',
  M: 'ملیۆن',
  B: 'ملیار',
  T: 'تریلیۆن',
};

/** Only the place: the texts say "in the time of". */
export const SORANI_ZONES: Record<string, string> = {
  'Asia/Amman': 'ئوردن',
  'Asia/Baghdad': 'عێراق',
  'Asia/Beirut': 'لوبنان',
  'Asia/Dubai': 'ئیمارات',
  'Asia/Kuwait': 'کوێت',
  'Asia/Riyadh': 'سعوودیە',
  'Europe/Istanbul': 'تورکیا',
};

/** The countries whose cards are most often seen in Iraq. */
export const SORANI_REGIONS: Record<string, string> = {
  AE: 'ئیمارات',
  AT: 'نەمسا',
  AU: 'ئوسترالیا',
  BE: 'بەلجیکا',
  BH: 'بەحرەین',
  CA: 'کەنەدا',
  CH: 'سویسرا',
  CN: 'چین',
  DE: 'ئەڵمانیا',
  DK: 'دانیمارک',
  EG: 'میسر',
  ES: 'ئیسپانیا',
  FI: 'فینلاند',
  FR: 'فەڕەنسا',
  GB: 'بەریتانیا',
  GR: 'یۆنان',
  IN: 'هیندستان',
  IQ: 'عێراق',
  IR: 'ئێران',
  IT: 'ئیتاڵیا',
  JO: 'ئوردن',
  JP: 'ژاپۆن',
  KR: 'کۆریای باشوور',
  KW: 'کوێت',
  LB: 'لوبنان',
  NL: 'هۆڵەندا',
  NO: 'نەرویج',
  OM: 'عومان',
  PK: 'پاکستان',
  PS: 'فەلەستین',
  QA: 'قەتەر',
  RU: 'ڕووسیا',
  SA: 'سعوودیە',
  SE: 'سوید',
  SY: 'سووریا',
  TR: 'تورکیا',
  US: 'ئەمریکا',
};
