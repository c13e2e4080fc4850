import { toLatinDigits } from '@tajir/domain';

/** Carries what was typed in a search over to the field of a new customer that it seems to be. */
export function guessDetails(search: string) {
  const typed = search.trim();
  if (typed.includes('@')) return { email: typed };
  if (/\d/.test(toLatinDigits(typed))) return { phone: toLatinDigits(typed) };

  const [firstName = '', ...rest] = typed.split(/\s+/);
  return { firstName, lastName: rest.join(' ') };
}
