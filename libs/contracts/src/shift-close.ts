import * as v from 'valibot';
import { defineEndpoint } from './endpoint';
import { CalendarDay, Code, Env, Instant, Known, Quantity } from './fields';
import { CurrencyTotal } from './lists';
import { EXPORT_FORMATS, type ReportDefinition } from './report';
import { layoutFieldsOf } from './report-calls';
import { Shift, ShiftKey, Shifts, WHOLE_DAY } from './shifts';

/** Approved sales less refunds and reversals, in one currency. `rows` counts all three. */
const FuelTotal = v.object({
  ...v.pick(CurrencyTotal, ['currency', 'rows', 'gross', 'fee', 'net']).entries,
  litres: Quantity,
});
export type FuelTotal = v.InferOutput<typeof FuelTotal>;

const totals = v.array(FuelTotal);

const StationClose = v.object({
  stationCode: Known,
  stationName: Known,
  lines: v.array(v.object({ pumpNumber: Known, fuelType: Known, ...FuelTotal.entries })),
  totals,
});
export type StationClose = v.InferOutput<typeof StationClose>;

/** A shift, the whole day, or all that lies outside its shifts. */
const DayPart = v.object({
  key: v.string(),
  /** Null for the whole day, and for what lies outside its shifts. */
  shift: v.nullable(Shift),
  /** Each ends just before its `until`. Only the gaps between shifts are more than one. */
  periods: v.array(v.object({ from: Instant, until: Instant })),
  totals,
});
export type DayPart = v.InferOutput<typeof DayPart>;

export const ShiftClose = v.object({
  day: CalendarDay,
  /** The part that was asked for, which `stations` and `fuelTypes` break down. */
  part: DayPart,
  /** Its time is not yet over, so more may be sold in it. */
  isOpen: v.boolean(),
  /** The whole day, then each shift, then what is outside them, if they leave gaps. */
  parts: v.array(DayPart),
  stations: v.array(StationClose),
  fuelTypes: v.array(v.object({ fuelType: Known, totals })),
});
export type ShiftClose = v.InferOutput<typeof ShiftClose>;

/** As a file, a close has a line for each shift, station, pump, fuel type and currency. */
export const shiftCloseReport = {
  name: 'shiftClose',
  columns: [
    { key: 'day', type: 'day' },
    { key: 'shift', type: 'text' },
    { key: 'stationCode', type: 'code' },
    { key: 'stationName', type: 'text' },
    { key: 'pumpNumber', type: 'code' },
    { key: 'fuelType', type: 'text' },
    { key: 'rows', type: 'count' },
    { key: 'litres', type: 'quantity' },
    { key: 'amount', type: 'money' },
    { key: 'currency', type: 'code' },
  ],
  mainColumns: ['shift', 'stationName', 'pumpNumber', 'fuelType', 'rows', 'litres', 'amount'],
  sortKeys: [],
} as const satisfies ReportDefinition;

/** With no merchant or outlet, the caller's own merchant. */
export const ShiftCloseRequest = v.object({
  env: Env,
  merchantId: v.optional(Code),
  outletId: v.optional(Code),
  /** The day on which the shift starts. Without it, the one whose shifts are under way. */
  day: v.optional(CalendarDay),
  shift: v.optional(ShiftKey, WHOLE_DAY),
});
export type ShiftCloseRequest = v.InferOutput<typeof ShiftCloseRequest>;

const ShiftList = v.object({
  shifts: v.array(Shift),
  /** Shifts hold for every outlet, so a user limited to some may not change them. */
  isEditable: v.boolean(),
});

const closeCall = { method: 'POST', base: 'general', isDashboardCall: true } as const;

export const shiftEndpoints = {
  getShifts: defineEndpoint({
    summary: "Get a fuel merchant's shifts",
    method: 'GET',
    base: 'general',
    path: '/shifts',
    permission: 'transactions:read',
    query: v.object({ merchantId: v.optional(Code) }),
    response: ShiftList,
  }),

  replaceShifts: defineEndpoint({
    summary: "Replace the shifts of the caller's merchant",
    method: 'PUT',
    base: 'general',
    path: '/shifts',
    permission: 'shifts:manage',
    body: v.object({ shifts: Shifts }),
    response: ShiftList,
  }),

  getShiftClose: defineEndpoint({
    ...closeCall,
    summary: 'Add up the litres and money of a shift or a day, by station, pump and fuel type',
    path: '/merchant/fuel/shift-close',
    permission: 'transactions:read',
    body: ShiftCloseRequest,
    response: ShiftClose,
  }),

  exportShiftClose: defineEndpoint({
    ...closeCall,
    summary: 'Download a shift close',
    path: '/report/shift-close',
    permission: 'transactions:export',
    query: v.object({ type: v.optional(v.picklist(EXPORT_FORMATS), 'csv') }),
    body: v.object({ ...ShiftCloseRequest.entries, ...layoutFieldsOf(shiftCloseReport) }),
    response: 'file',
  }),
};
