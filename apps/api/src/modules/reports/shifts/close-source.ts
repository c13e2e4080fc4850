import {
  shiftCloseReport,
  WHOLE_DAY,
  type DayPart,
  type ShiftCloseRequest,
} from '@tajir/contracts';
import { leftToRight, type Language } from '@tajir/domain';
import { Readable } from 'node:stream';
import { translatorFor } from '../../../platform/translate';
import type { ReportRow, ReportSource } from '../export/report-source';
import { soleMerchantOf } from '../fuel/fuel-scope';
import type { Asking } from '../serving/served-report';
import { byStation, closeShift } from './close-shift';

/** A close as a file. That of a whole day keeps its shifts apart. */
export async function closeSource(
  asking: Asking,
  request: ShiftCloseRequest,
  language: Language,
): Promise<ReportSource> {
  const t = translatorFor(language);
  const { close, talliesOf } = await closeShift(asking, request);
  const { day, part, parts } = close;

  const nameOf = ({ key, shift }: DayPart) =>
    shift?.name ?? t(key === WHOLE_DAY ? 'shifts.wholeDay' : 'shifts.outside');
  const hours = part.shift && leftToRight(`(${part.shift.start}–${part.shift.end})`);
  const caption = [nameOf(part), hours, close.isOpen && `· ${t('shifts.stillOpen')}`];

  const linesOf = (each: DayPart): ReportRow[] =>
    byStation(talliesOf(each.key)).flatMap(({ stationCode, stationName, lines }) =>
      lines.map((line) => ({
        ...line,
        day,
        shift: nameOf(each),
        stationCode,
        stationName,
        rows: String(line.rows),
        amount: line.gross,
      })),
    );
  const isByShift = part.key === WHOLE_DAY && parts.length > 1;
  const rows = (isByShift ? parts.slice(1) : [part]).flatMap(linesOf);

  const owner = request.outletId ?? soleMerchantOf(asking).code;

  return {
    definition: shiftCloseReport,
    name: ['shift-close', owner, day, part.key.replace(':', '')].join('_'),
    scope: asking.scope,
    criteria: { from: day, to: day, filters: { shift: { eq: caption.filter(Boolean).join(' ') } } },
    readSummary: () => Promise.resolve({ rows: rows.length, totals: part.totals }),
    readRows: () => Readable.from([rows]),
  };
}
