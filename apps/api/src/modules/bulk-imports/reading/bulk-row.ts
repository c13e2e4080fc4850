import { describeIssue, type FieldIssue } from '@tajir/contracts';
import * as v from 'valibot';
import { Refusal } from '../../../platform/refusal';
import {
  Fault,
  type ProblemCode,
  type ProblemDetails,
} from '../../../platform/tabular/reader/problems';

export type Values<Key extends string> = Partial<Record<Key, string>>;

/** A row of a file, by field, and whatever turns out to be wrong with it. */
export class BulkRow<Key extends string = string> {
  /** The cells that hold something: amounts as plain decimals, days in ISO, phones in E.164. */
  readonly values: Values<Key> = {};
  /** The first fault of each field. A `FieldIssue` is one that the record's form would report. */
  readonly faults = new Map<string, Fault | FieldIssue>();

  constructor(
    readonly number: number,
    readonly defaults: Values<Key>,
  ) {}

  get isSound(): boolean {
    return this.faults.size === 0;
  }

  /** What a new record would be made of. */
  get withDefaults(): Values<Key> {
    return { ...this.defaults, ...this.values };
  }

  report(field: string, fault: Fault | FieldIssue): undefined {
    if (!this.faults.has(field)) this.faults.set(field, fault);
  }

  refuse(field: Key, code: ProblemCode, details?: ProblemDetails): undefined {
    this.report(field, new Fault(code, details));
  }

  /** Checks the input with a form's schema. */
  parse<Schema extends v.GenericSchema>(schema: Schema, input: unknown) {
    const result = v.safeParse(schema, input, { abortPipeEarly: true });
    if (result.success) return result.output;
    this.#reportAll(result.issues.map(describeIssue));
    return undefined;
  }

  /** Applies a rule that refuses a form's fields by throwing. */
  attempt<Result>(rule: () => Result): Result | undefined {
    try {
      return rule();
    } catch (error) {
      if (!(error instanceof Refusal) || !error.details.issues) throw error;
      this.#reportAll(error.details.issues);
      return undefined;
    }
  }

  #reportAll(issues: FieldIssue[]) {
    for (const issue of issues) this.report(issue.path.replace(/^row\.|\.\d+$/g, ''), issue);
  }
}

/** Rows that claim the same thing are all refused: leaving out only the later would be a guess. */
export function refuseRivals<Key extends string>(
  claims: { row: BulkRow<Key>; field: Key; claim: string }[],
): void {
  const firsts = new Map<string, BulkRow<Key>>();
  for (const { row, field, claim } of claims) {
    const first = firsts.get(claim) ?? row;
    firsts.set(claim, first);
    if (first === row) continue;
    row.refuse(field, 'sameAsRow', { otherRow: first.number });
    first.refuse(field, 'sameAsRow', { otherRow: row.number });
  }
}
