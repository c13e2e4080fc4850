import { MEGABYTE } from '@tajir/contracts';
import { isUuid } from '../../../platform/database/ids';
import { notFound, Refusal } from '../../../platform/refusal';
import type { Services } from '../../../platform/services';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import type { Problem } from '../../../platform/tabular/reader/problems';
import { keptProblems } from '../import-problems';
import { uploadSource } from '../uploads';

/** More than any workbook, which must be read whole. Of a longer text file the start will do. */
const SAMPLED_BYTES = 26 * MEGABYTE;

export interface KeptFile {
  source: ByteSource;
  /** These two are those of its last reading. */
  profileName: string;
  problems: Problem[];
}

/** The file of one of an institution's imports, for as long as it can be read again. */
export async function keptFile(
  services: Services,
  institutionId: string,
  id: string,
): Promise<KeptFile> {
  const row =
    isUuid(id) &&
    (await services.db
      .selectFrom('imports')
      .select(['has_upload', 'upload_bytes', 'profile'])
      .where('id', '=', id)
      .where('institution_id', '=', institutionId)
      .executeTakeFirst());
  if (!row) throw notFound();
  if (!row.has_upload) throw new Refusal('IMPORT_FILE_GONE');

  return {
    source: uploadSource(services, id, Math.min(Number(row.upload_bytes), SAMPLED_BYTES)),
    profileName: row.profile,
    problems: await keptProblems(services.db, id),
  };
}
