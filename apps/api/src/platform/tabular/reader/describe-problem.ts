import type { ImportProblem } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { translatorFor } from '../../translate';
import type { Problem } from './problems';

export function describeProblem(
  { row, column, code, details }: Problem,
  language: Language,
): ImportProblem {
  // A text that is nested in another takes its options, language included, from `replace`.
  const replace = { ...details, lng: language };
  const cause = translatorFor(language)(`importProblems.${code}`, { replace });
  return { row, column, code, cause };
}
