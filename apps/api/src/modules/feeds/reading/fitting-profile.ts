import { PROFILE_NAMES, type ProfileName, type ReadingAnswers } from '@tajir/contracts';
import type { ByteSource } from '../../../platform/tabular/reader/encoding';
import { UnreadableFile } from '../../../platform/tabular/reader/problems';
import { BUILT_IN_PROFILES } from '../profiles/built-in-profiles';
import { bindLayout } from './layout';
import { openFeed } from './open-feed';

/** The built-in profile whose columns a file has, if any. */
export async function fittingProfile(
  source: ByteSource,
  answers?: ReadingAnswers,
): Promise<ProfileName | undefined> {
  for (const name of PROFILE_NAMES) {
    try {
      const { table, profile } = await openFeed(source, BUILT_IN_PROFILES[name], answers);
      bindLayout(table, profile);
      return name;
    } catch (error) {
      if (!(error instanceof UnreadableFile)) throw error;
    }
  }
  return undefined;
}
