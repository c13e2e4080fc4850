import type { ImportProblem } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import { translatorFor } from '../../translate';
import type { Problem } from './problems';

export function describeProblem(
  { row, column, code, details }: Problem,
  language: Language,
): ImportProblem {
  const cause = translatorFor(language)(`importProblems.${code}`, { replace: details });
  return { row, column, code, cause };
}
