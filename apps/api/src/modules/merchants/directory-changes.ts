import { sql } from 'kysely';
import type { Db } from '../../platform/database/database';

export interface NamedCode {
  code: string;
  name: string;
}

/** A merchant, outlet and terminal that a feed names together. */
export interface Sighting {
  merchant: NamedCode;
  outlet: NamedCode | null;
  terminal: NamedCode | null;
  lastUsedAt: Date;
}

export interface PlacedOutlet extends NamedCode {
  merchantCode: string;
}

export interface PlacedTerminal extends PlacedOutlet {
  outletCode: string | null;
  lastUsedAt: Date;
  change: 'new' | 'moved' | 'used';
}

export interface DirectoryChanges<Seen extends Sighting = Sighting> {
  merchants: NamedCode[];
  outlets: PlacedOutlet[];
  terminals: PlacedTerminal[];
  /** Sightings of an outlet under another merchant than the one that it belongs to. */
  strayOutlets: { sighting: Seen; outletCode: string; ownerCode: string }[];
}

const hasCodeAmong = (table: string, records: (NamedCode | null)[]) => {
  const codes = new Set(records.flatMap((record) => record?.code ?? []));
  return sql<boolean>`${sql.ref(`${table}.code`)} = ANY(${[...codes]}::text[])`;
};

async function newMerchants(db: Db, institutionId: string, sightings: Sighting[]) {
  const seen = sightings.map(({ merchant }) => merchant);
  const stored = await db
    .selectFrom('merchants')
    .select('code')
    .where('institution_id', '=', institutionId)
    .where(hasCodeAmong('merchants', seen))
    .execute();

  const byCode = new Map(seen.map((merchant) => [merchant.code, merchant]));
  for (const { code } of stored) byCode.delete(code);
  return [...byCode.values()];
}

async function placeOutlets<Seen extends Sighting>(
  db: Db,
  institutionId: string,
  sightings: Seen[],
) {
  const seen = sightings.map(({ outlet }) => outlet);
  const stored = await db
    .selectFrom('outlets')
    .innerJoin('merchants', 'merchants.id', 'outlets.merchant_id')
    .select(['outlets.code', 'merchants.code as merchantCode'])
    .where('outlets.institution_id', '=', institutionId)
    .where(hasCodeAmong('outlets', seen))
    .execute();

  const owners = new Map(stored.map(({ code, merchantCode }) => [code, merchantCode]));
  const outlets: PlacedOutlet[] = [];
  const strayOutlets: DirectoryChanges<Seen>['strayOutlets'] = [];
  for (const sighting of sightings) {
    const { merchant, outlet } = sighting;
    if (!outlet) continue;
    const ownerCode = owners.get(outlet.code);
    if (ownerCode === undefined) {
      owners.set(outlet.code, merchant.code);
      outlets.push({ ...outlet, merchantCode: merchant.code });
    } else if (ownerCode !== merchant.code) {
      strayOutlets.push({ sighting, outletCode: outlet.code, ownerCode });
    }
  }
  return { outlets, strayOutlets };
}

/** A terminal stands where it was last used, so a file that comes late does not move it back. */
async function placeTerminals(db: Db, institutionId: string, sightings: Sighting[]) {
  const seen = sightings.map(({ terminal }) => terminal);
  const stored = await db
    .selectFrom('terminals')
    .innerJoin('merchants', 'merchants.id', 'terminals.merchant_id')
    .leftJoin('outlets', 'outlets.id', 'terminals.outlet_id')
    .select([
      'terminals.code',
      'merchants.code as merchantCode',
      'outlets.code as outletCode',
      'terminals.last_used_at as lastUsedAt',
      'terminals.listed_at as listedAt',
    ])
    .where('terminals.institution_id', '=', institutionId)
    .where(hasCodeAmong('terminals', seen))
    .execute();

  const storedByCode = new Map(stored.map((terminal) => [terminal.code, terminal]));
  const placed = new Map<string, PlacedTerminal>();
  const oldestFirst = sightings.toSorted((a, b) => a.lastUsedAt.getTime() - b.lastUsedAt.getTime());

  for (const { merchant, outlet, terminal, lastUsedAt } of oldestFirst) {
    if (!terminal) continue;
    const known = storedByCode.get(terminal.code);
    if (known?.lastUsedAt && known.lastUsedAt >= lastUsedAt) continue;

    // The processor's list of terminals is later news than a row from before it.
    if (known?.listedAt && known.listedAt >= lastUsedAt) {
      placed.set(terminal.code, { ...terminal, ...known, lastUsedAt, change: 'used' });
      continue;
    }

    // A row that names no outlet does not take its terminal out of one.
    const before = placed.get(terminal.code) ?? known;
    const outletCode =
      outlet?.code ?? (before?.merchantCode === merchant.code ? before.outletCode : null);
    const hasMoved = known?.merchantCode !== merchant.code || known.outletCode !== outletCode;
    placed.set(terminal.code, {
      ...terminal,
      merchantCode: merchant.code,
      outletCode,
      lastUsedAt,
      change: known ? (hasMoved ? 'moved' : 'used') : 'new',
    });
  }
  return [...placed.values()];
}

/** Works out what a feed would add to an institution's merchants, outlets and terminals. */
export async function planDirectoryChanges<Seen extends Sighting>(
  db: Db,
  institutionId: string,
  sightings: Seen[],
): Promise<DirectoryChanges<Seen>> {
  return {
    merchants: await newMerchants(db, institutionId, sightings),
    ...(await placeOutlets(db, institutionId, sightings)),
    terminals: await placeTerminals(db, institutionId, sightings),
  };
}
