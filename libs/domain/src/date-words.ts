import type { Day } from './day';
import type { Language } from './language';

// Browsers have no Sorani calendar, and disagree on the others, so the names are our own.

/** Iraq's names: آذار, not مارس. */
export const MONTH_NAMES: Record<Language, string[]> = {
  en: [
    'January',
    'February',
    'March',
    'April',
    'May',
    'June',
    'July',
    'August',
    'September',
    'October',
    'November',
    'December',
  ],
  ar: [
    'كانون الثاني',
    'شباط',
    'آذار',
    'نيسان',
    'أيار',
    'حزيران',
    'تموز',
    'آب',
    'أيلول',
    'تشرين الأول',
    'تشرين الثاني',
    'كانون الأول',
  ],
  ckb: [
    'کانوونی دووەم',
    'شوبات',
    'ئازار',
    'نیسان',
    'ئایار',
    'حوزەیران',
    'تەمووز',
    'ئاب',
    'ئەیلوول',
    'تشرینی یەکەم',
    'تشرینی دووەم',
    'کانوونی یەکەم',
  ],
};

/** From Sunday. */
export const WEEKDAY_NAMES: Record<Language, string[]> = {
  en: ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'],
  ar: ['الأحد', 'الاثنين', 'الثلاثاء', 'الأربعاء', 'الخميس', 'الجمعة', 'السبت'],
  ckb: ['یەکشەممە', 'دووشەممە', 'سێشەممە', 'چوارشەممە', 'پێنجشەممە', 'هەینی', 'شەممە'],
};

/** For the head of a calendar. */
export const WEEKDAY_INITIALS: Record<Language, string[]> = {
  en: ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa'],
  ar: ['ح', 'ن', 'ث', 'ر', 'خ', 'ج', 'س'],
  ckb: ['ی', 'د', 'س', 'چ', 'پ', 'هـ', 'ش'],
};

/** The parts of a day as they are written. Only English shortens a month. */
export function dayWords(day: Day, language: Language) {
  const [year = '', monthNumber, date] = day.split('-');
  const month = MONTH_NAMES[language][Number(monthNumber) - 1] ?? '';
  const shortMonth = language === 'en' ? month.slice(0, 3) : month;
  return { date: String(Number(date)), month, shortMonth, year };
}

/** Sorani links each part to the next: the 8th of March of 2027. */
const joinInFull = (parts: string[], language: Language) =>
  parts.join(language === 'ckb' ? 'ی ' : ' ');

/** A day as a message or a document writes it: 8 March 2027. */
export function spellDay(day: Day, language: Language): string {
  const { date, month, year } = dayWords(day, language);
  return joinInFull([date, month, year], language);
}

/** The month of a day: March 2027. */
export function spellMonth(day: Day, language: Language): string {
  const { month, year } = dayWords(day, language);
  return joinInFull([month, year], language);
}
