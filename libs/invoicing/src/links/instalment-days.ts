import {
  CalendarDay,
  fault,
  INVOICING_RULES,
  typedInteger,
  type FieldFault,
} from '@tajir/contracts';
import { addDays, type Day } from '@tajir/domain';
import * as v from 'valibot';

const atLeastOne = (max: number, whenBlank: FieldFault) =>
  v.pipe(
    v.unknown(),
    v.check((typed) => typed !== '', fault(whenBlank)),
    typedInteger(1, max),
  );

export const Frequency = atLeastOne(INVOICING_RULES.frequencyDays, 'frequencyRequired');
export const Count = atLeastOne(INVOICING_RULES.instalments, 'countRequired');

export function instalmentDays(first: Day, frequency: number, count: number): Day[] {
  return Array.from({ length: count }, (_, index) => addDays(first, index * frequency));
}

const Schedule = v.object({ first: CalendarDay, frequency: Frequency, count: Count });

/** The days still to come of a schedule that is being typed: none, until it makes sense. */
export function typedInstalmentDays(typed: v.InferInput<typeof Schedule>, sentCount = 0): Day[] {
  const { success, output } = v.safeParse(Schedule, typed);
  return success ? instalmentDays(output.first, output.frequency, output.count - sentCount) : [];
}
