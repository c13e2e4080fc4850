import type { ReadingAnswers } from '@tajir/contracts';
import type { Table } from '../../../platform/tabular/reader/open-table';
import { UnreadableFile } from '../../../platform/tabular/reader/problems';
import { questionsOf } from '../../../platform/tabular/reader/questions';

/** Opens a table only to see its columns. Where several sheets would do, the first is taken. */
export async function onLikeliestSheet(
  answers: ReadingAnswers,
  open: (answers: ReadingAnswers) => Promise<Table>,
): Promise<Table> {
  try {
    return await open(answers);
  } catch (error) {
    const questions = error instanceof UnreadableFile ? questionsOf(error.problems) : [];
    const sheet = questions.find(({ answer }) => answer === 'sheet')?.choices[0]?.value;
    if (sheet === undefined) throw error;
    return open({ ...answers, sheet });
  }
}
