import { ReversalReason } from '@tajir/contracts';
import { InvalidArgumentError } from 'commander';
import * as v from 'valibot';

export function parseReason(text: string): string {
  const reason = v.safeParse(ReversalReason, text);
  if (!reason.success) throw new InvalidArgumentError('It is empty or too long.');
  return reason.output;
}
