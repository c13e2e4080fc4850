import { readTimeOfDay, shiftsOverlap } from '@tajir/domain';
import * as v from 'valibot';
import { requiredText, text } from './fields';
import { fault } from './validation';

export const MAX_SHIFTS = 12;

/** Stands for a shift where every shift of a day, and the gaps between them, is meant. */
export const WHOLE_DAY = 'all';
export const OUTSIDE_SHIFTS = 'outside';

/** As a clock in the institution's zone reads. It is kept as `HH:mm`. */
const TimeOfDay = v.pipe(
  text(10),
  v.nonEmpty(),
  v.transform((typed) => readTimeOfDay(typed) ?? typed),
  v.check((time) => readTimeOfDay(time) !== undefined, fault('notATime')),
);

/** No two shifts start together, so a request names one by its `start`. */
export const Shift = v.object({ name: requiredText(40), start: TimeOfDay, end: TimeOfDay });
export type Shift = v.InferOutput<typeof Shift>;

/** A shift's `start`, `all` or `outside`. */
export const ShiftKey = v.pipe(
  v.string(),
  v.check(
    (key) => key === WHOLE_DAY || key === OUTSIDE_SHIFTS || readTimeOfDay(key) === key,
    fault('notATime'),
  ),
);

export const Shifts = v.pipe(
  v.array(Shift),
  v.maxLength(MAX_SHIFTS),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed || dataset.issues) return;

    for (const [index, shift] of dataset.value.entries()) {
      const refuse = (key: keyof Shift, message: string) =>
        addIssue({
          message,
          path: [
            { type: 'array', origin: 'value', input: dataset.value, key: index, value: shift },
            { type: 'object', origin: 'value', input: shift, key, value: shift[key] },
          ],
        });

      const earlier = dataset.value.slice(0, index);
      if (earlier.some(({ name }) => name === shift.name)) refuse('name', fault('repeated'));
      if (earlier.some((other) => shiftsOverlap(shift, other))) {
        refuse('start', fault('shiftsOverlap'));
      }
    }
  }),
);

/** The whole day, each shift and, where they leave gaps, what is outside them. */
export function partKeysOf(shifts: Shift[]): string[] {
  const hasGaps = shifts.some(({ end }) => !shifts.some(({ start }) => start === end));
  return [WHOLE_DAY, ...shifts.map(({ start }) => start), ...(hasGaps ? [OUTSIDE_SHIFTS] : [])];
}
