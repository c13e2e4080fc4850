import { call, download } from '@tajir/api-client';
import { useSession } from '@tajir/auth-session';
import {
  CalendarDay,
  partKeysOf,
  shiftEndpoints,
  WHOLE_DAY,
  type shiftCloseReport,
} from '@tajir/contracts';
import { useAddress, useQuery, type ExportRequest } from '@tajir/data-kit';
import { dayInZone } from '@tajir/domain';
import * as v from 'valibot';
import type { ReportScope } from '../scope/report-scope';
import { useShifts } from './use-shifts';

type Column = (typeof shiftCloseReport.columns)[number]['key'];

/** Loads the close that the address asks for: `?day=2026-03-18&shift=22:00`. */
export function useShiftClose(scope: ReportScope) {
  const { timeZone } = useSession().institution;
  const { params } = useAddress();
  const defined = useShifts();
  const shifts = defined.data?.shifts;

  const request = {
    ...scope,
    day: v.parse(v.fallback(v.optional(CalendarDay), undefined), params.get('day')),
    // An address may name a shift that has since been changed.
    shift: partKeysOf(shifts ?? []).find((key) => key === params.get('shift')) ?? WHOLE_DAY,
  };
  const close = useQuery(shifts ? [request, shifts] : null, (signal) =>
    call(shiftEndpoints.getShiftClose, { body: request }, { signal }),
  );

  const today = dayInZone(new Date(), timeZone);
  const day = request.day ?? close.data?.day;

  return {
    shifts,
    isEditable: defined.data?.isEditable ?? false,
    today,
    day: day ?? today,
    close: close.data,
    errorMessage: defined.errorMessage ?? close.errorMessage,
    reload: () => {
      defined.reload();
      close.reload();
    },
    download: ({ format, ...layout }: ExportRequest<Column>) =>
      download(shiftEndpoints.exportShiftClose, {
        query: { type: format },
        body: { ...request, day, ...layout },
      }),
  };
}
