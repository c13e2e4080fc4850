import type { FieldFault, FieldIssue } from '@tajir/contracts';
import { Refusal } from '../../../platform/refusal';

export function issueAt(path: string, fault: FieldFault): FieldIssue {
  return { path, fault, expected: '' };
}

export function refuseIfAny(issues: FieldIssue[]): void {
  if (issues.length > 0) throw new Refusal('VALIDATION_FAILED', { issues });
}

/** An issue for each entry of a list whose value an earlier entry has. */
export function repeatsIn(values: string[], pathOf: (index: number) => string): FieldIssue[] {
  return values.flatMap((value, index) =>
    values.indexOf(value) < index ? issueAt(pathOf(index), 'repeated') : [],
  );
}
