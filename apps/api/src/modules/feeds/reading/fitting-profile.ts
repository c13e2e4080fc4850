import { PROFILE_NAMES, type ProfileName } from '@tajir/contracts';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { openTable } from '../../../platform/tabular/reader/open-table';
import { UnreadableFile } from '../../../platform/tabular/reader/problems';
import { BUILT_IN_PROFILES } from '../profiles/built-in-profiles';
import { bindLayout, headersOf } from './layout';

/** The built-in profile whose columns a file has, if any. */
export async function fittingProfile(source: ByteSource): Promise<ProfileName | undefined> {
  for (const name of PROFILE_NAMES) {
    const profile = BUILT_IN_PROFILES[name];
    try {
      bindLayout(await openTable(source, headersOf(profile)), profile);
      return name;
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
    }
  }
  return undefined;
}
