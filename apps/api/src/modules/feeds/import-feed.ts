import type { FeedImport, ReadingAnswers } from '@tajir/contracts';
import { FALLBACK_LANGUAGE } from '@tajir/domain';
import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Services } from '../../platform/services';
import { commitImport } from './commit-import';
import { createImport, withImport } from './import-lifecycle';
import { namedProfile } from './profiles/choose-profile';
import { getImport } from './queries';
import { readImport } from './read-import';
import { replacementOf, type Undoing } from './reversing/reverse-import';

export interface FeedFile {
  institution: { id: string };
  fileName: string;
  /** Called more than once. Each stream gives the same bytes or text, from the start. */
  open: () => Readable;
  /** The name of a built-in or a saved profile. Without it, the file's header chooses. */
  profile?: string;
  answers?: ReadingAnswers;
  merchantCode?: string;
  /** The committed import that this file corrects. It is reversed in the same step. */
  replaces?: Undoing;
}

/** Reads and commits a file in one go, without the queue. One with problems comes back FAILED. */
export async function importFeed(services: Services, file: FeedFile): Promise<FeedImport> {
  const { fileName, merchantCode, answers = {} } = file;
  const [id, institutionId] = [randomUUID(), file.institution.id];
  const profile =
    file.profile && (await namedProfile(services.db, institutionId, file.profile)).name;
  const replaces =
    file.replaces && (await replacementOf(services.db, institutionId, file.replaces));

  async function* source() {
    for await (const chunk of file.open() as AsyncIterable<Uint8Array | string>) {
      yield typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    }
  }

  await services.db.transaction().execute((trx) =>
    createImport(trx, services.now(), {
      id,
      institutionId,
      fileName,
      profile,
      merchantCode,
      answers,
      replaces,
    }),
  );
  await readImport(services, id, { source, isLast: true });
  await withImport(services, { id, status: 'READY' }, (locked) => locked.moveTo('COMMITTING'));
  await commitImport(services, id, { isLast: true });
  return getImport(services.db, { institutionId, language: FALLBACK_LANGUAGE }, id);
}
