const DROPS_AND_REBUILDS = /* sql */ `
SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
  format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname,
    pg_get_constraintdef(oid)) AS rebuild
FROM pg_constraint WHERE conrelid = $1::regclass AND contype IN ('p', 'u', 'f')
UNION ALL
SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid)
FROM pg_index WHERE indrelid = $1::regclass AND NOT indisunique`;

/** Takes a table's indexes and keys away, and gives the function that builds them again. */
export async function dropIndexes(bank, table) {
  const steps = await bank.query(DROPS_AND_REBUILDS, [table]);
  for (const { drop } of steps) await bank.query(drop);

  return async () => {
    for (const { rebuild } of steps) await bank.query(rebuild);
  };
}
