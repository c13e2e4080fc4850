import { LIMITS, MEGABYTE } from '@tajir/contracts';
import { sql } from 'kysely';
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
    // Chunks travel as text both ways, since PGlite converts binary values a byte at a time.
    const sealed = sql<Buffer>`decode(${services.secrets.encrypt(block).toString('hex')}, 'hex')`;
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
        .select(sql<string>`encode(sealed, 'hex')`.as('sealed'))
        .where('import_id', '=', importId)
        .where('position', '=', position)
        .executeTakeFirst();
      const block = chunk && services.secrets.decrypt(Buffer.from(chunk.sealed, 'hex'));
      // A file that simply ended here could look whole.
      if (!block) throw new UnreadableFile(fileProblem('interrupted'));

      bytesRead += block.length;
      yield block;
    }
  };
}

export async function deleteUpload(db: Db, importId: string): Promise<void> {
  await db.deleteFrom('upload_chunks').where('import_id', '=', importId).execute();
}
