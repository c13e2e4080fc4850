import type { FeedImport } from '@tajir/contracts';
import type { Language } from '@tajir/domain';
import type { Db } from '../../platform/database/database';
import { problemsFile } from '../../platform/tabular/mapping/problems-file';
import { describeProblem } from '../../platform/tabular/reader/describe-problem';
import type { Problem, ProblemList } from '../../platform/tabular/reader/problems';

export async function storeProblems(trx: Db, importId: string, problems: ProblemList) {
  await trx
    .insertInto('import_problems')
    .values({ import_id: importId, problems: JSON.stringify(problems.kept()) })
    .execute();
}

export async function deleteProblems(trx: Db, importId: string) {
  await trx.deleteFrom('import_problems').where('import_id', '=', importId).execute();
}

export async function keptProblems(db: Db, importId: string): Promise<Problem[]> {
  const row = await db
    .selectFrom('import_problems')
    .select('problems')
    .where('import_id', '=', importId)
    .executeTakeFirst();
  return row?.problems ?? [];
}

export async function problemsFileOf(db: Db, feedImport: FeedImport, language: Language) {
  const { id, fileName, problemCount } = feedImport;
  const problems = (await keptProblems(db, id)).map((each) => describeProblem(each, language));
  return problemsFile({ problems, problemCount, fileName, language });
}
