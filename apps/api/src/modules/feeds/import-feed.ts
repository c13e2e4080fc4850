import type { FeedImport, ImportProfile, ReadingAnswers } from '@tajir/contracts';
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
  /** A profile, or the name of a built-in or a saved one. Without it, the file's header chooses. */
  profile?: ImportProfile | string;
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
    typeof file.profile === 'string'
      ? await namedProfile(services.db, institutionId, file.profile)
      : file.profile && { name: file.profile.name, choice: file.profile };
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
      profile: profile?.name,
      merchantCode,
      answers,
      replaces,
    }),
  );
  await readImport(services, id, { source, profile, isLast: true });
  await withImport(services, { id, status: 'READY' }, (locked) => locked.moveTo('COMMITTING'));
  await commitImport(services, id, { isLast: true });
  return getImport(services.db, { institutionId, language: FALLBACK_LANGUAGE }, id);
}
