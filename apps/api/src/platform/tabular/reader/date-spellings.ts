import { cleanValue } from './text-cell';

const ALREADY_PLAIN = /^\d+[-/.]\d+[-/.]\d+(?: [\d:]+)?$/;

/** Each turns one way of writing into a plainer one. None moves a day, a month or a year. */
const RESPELLINGS: [RegExp, string][] = [
  // Friday, 14th March
  [/^(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? +/i, ''],
  [/^(?:السبت|ال[أا]حد|ال[إا]ثنين|الثلاثاء|ال[أا]ربعاء|الخميس|الجمعة)[,،]? +/, ''],
  [/(?<=\d)(?:st|nd|rd|th)\b/i, ''],
  [/ *\/ */g, '/'],
  [/^(\d\d)([A-Z]{3})(\d{4}|\d\d)\b/i, '$1-$2-$3'],
  [/(?<![\p{L}.])([ap])\.m\.?/iu, '$1m'],
  [/(?:(ص)باحاً?|(م)ساءً?)/, '$1$2'],
  // Arabic Windows puts the time first.
  [/^(\d{1,2}:\d\d(?::\d\d)?(?: *(?:[AP]M|[صم]))?) +(\d.*)$/i, '$2 $1'],
  // Oracle's 14.30.05, and a switch's 20250314143005.
  [/ (\d{1,2})\.(\d\d)\.(\d\d)(?!\d)/, ' $1:$2:$3'],
  [/^(20\d{6})[ T]?(\d\d)(\d\d)(\d\d)$/, '$1 $2:$3:$4'],
  // A day at midnight, to which a time column has been joined.
  [/ 00?:00(?::00)?(?= \d{1,2}:)/, ''],
];

/** A date cell in one of the few spellings that the reader takes apart. */
export function plainDate(cell: string): string {
  if (ALREADY_PLAIN.test(cell)) return cell;
  return RESPELLINGS.reduce(
    (value, [spelling, plain]) => value.replace(spelling, plain),
    cleanValue(cell),
  );
}
