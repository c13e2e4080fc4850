import { OperatorError } from './operator-error';
import type { Services } from './services';

/**
 * Holds every server to the secret that the database was first served with. Under another, it
 * could read nothing that was encrypted, and would add what the right one cannot read.
 */
export async function checkAppSecret({ db, secrets }: Services): Promise<void> {
  const fingerprint = Buffer.from(secrets.keyFor('fingerprint')).toString('hex');
  await db
    .insertInto('app_secret')
    .values({ fingerprint })
    .onConflict((conflict) => conflict.doNothing())
    .execute();

  const first = await db.selectFrom('app_secret').select('fingerprint').executeTakeFirstOrThrow();
  if (first.fingerprint !== fingerprint) {
    throw new OperatorError(
      'APP_SECRET is not the one that this database was first served with. Set that one, or see "A lost or leaked secret" in docs/operations.md.',
    );
  }
}
