import { LIMITS, MEGABYTE } from '@tajir/contracts';
import type { Db } from '../../platform/database/database';
import type { Services } from '../../platform/services';
import { blocksOf, type ByteSource } from '../../platform/tabular/reader/encoding';
import { fileProblem, UnreadableFile } from '../../platform/tabular/reader/problems';

export function maxFeedBytes({ database }: Services): number {
  return database.isEmbedded ? LIMITS.embeddedFeedBytes : LIMITS.feedBytes;
}

/** Keeps an upload in the database, where any server can read it, and returns its size. */
export async function storeUpload(
  services: Services,
  importId: string,
  content: AsyncIterable<Uint8Array>,
): Promise<number> {
  let position = 0;
  let bytes = 0;
  for await (const block of blocksOf(() => content, MEGABYTE)) {
    const sealed = services.secrets.encrypt(block);
    await services.db
      .insertInto('upload_chunks')
      .values({ import_id: importId, position, sealed, created_at: services.now() })
      .execute();
    position += 1;
    bytes += block.length;
  }
  return bytes;
}

export function uploadSource(services: Services, importId: string, bytes: number): ByteSource {
  return async function* () {
    for (let position = 0, bytesRead = 0; bytesRead < bytes; position += 1) {
      const chunk = await services.db
        .selectFrom('upload_chunks')
        .select('sealed')
        .where('import_id', '=', importId)
        .where('position', '=', position)
        .executeTakeFirst();
      // A file that simply ended here could look whole.
      if (!chunk) throw new UnreadableFile(fileProblem('interrupted'));

      const block = services.secrets.decrypt(chunk.sealed);
      bytesRead += block.length;
      yield block;
    }
  };
}

export async function deleteUpload(db: Db, importId: string): Promise<void> {
  await db.deleteFrom('upload_chunks').where('import_id', '=', importId).execute();
}
