import { isTimeZone, zoneClock, type ZoneClock } from '@tajir/domain';
import { Fault } from './problems';
import { cleanValue } from './text-cell';

/**
 * An abbreviation names one offset, since summer time has its own. AST and GST are taken as this
 * region means them; those that stay doubtful, such as IST and CST, are left out.
 */
const ABBREVIATIONS_BY_OFFSET = {
  '-08:00': ['PST'],
  '-07:00': ['PDT', 'MST'],
  '-06:00': ['MDT'],
  '-05:00': ['EST'],
  '-04:00': ['EDT'],
  '+00:00': ['Z', 'UTC', 'GMT', 'WET'],
  '+01:00': ['CET', 'WEST', 'BST'],
  '+02:00': ['CEST', 'EET'],
  '+03:00': ['EEST', 'AST', 'TRT'],
  '+04:00': ['GST'],
};

const OFFSET = /^(?:UTC|GMT)? ?([+-])(0?\d|1[0-4])(?::?(00|30|45))?$/;
const MAX_REMEMBERED = 100;

function toTimeZone(name: string): string | undefined {
  const upper = name.toUpperCase();
  const abbreviated = Object.entries(ABBREVIATIONS_BY_OFFSET).find(([, names]) =>
    names.includes(upper),
  );
  if (abbreviated) return abbreviated[0];

  const [, sign, hours = '', minutes = '00'] = OFFSET.exec(upper) ?? [];
  if (sign) return `${sign}${hours.padStart(2, '0')}:${minutes}`;
  return name.includes('/') && isTimeZone(name) ? name : undefined;
}

const clocks = new Map<string, ZoneClock | Fault>();

/** The clock of a zone written as `Europe/Amsterdam`, `CET` or `+01:00`. */
export function readZone(cell: string): ZoneClock | Fault {
  let clock = clocks.get(cell);
  if (!clock) {
    const timeZone = toTimeZone(cleanValue(cell));
    clock = timeZone ? zoneClock(timeZone) : new Fault('unknownZone');
    if (clocks.size >= MAX_REMEMBERED) clocks.clear();
    clocks.set(cell, clock);
  }
  return clock;
}
