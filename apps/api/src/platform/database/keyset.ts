import type { Page } from '@tajir/contracts';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import * as v from 'valibot';
import { Refusal } from '../refusal';
import { isDataException } from './database-errors';

/** A total order: by a value that is never null, then by a unique ID. */
export interface KeysetOrder {
  /** The request's `sort`: `amount`, or `-amount` for falling order. */
  sort: string;
  value: Expression<unknown>;
  id: Expression<unknown>;
}

export interface PageRequest {
  limit: number;
  cursor?: string | null;
  /** Rows to skip, for the calls that offer it. A cursor already says where to go on from. */
  offset?: number;
}

interface Position {
  cursor_value: string;
  cursor_id: string;
}

function encodeCursor(sort: string, { cursor_value, cursor_id }: Position): string {
  return Buffer.from(JSON.stringify([sort, cursor_value, cursor_id])).toString('base64url');
}

function decodeCursor(sort: string, cursor: string): Position {
  const Cursor = v.pipe(
    v.string(),
    v.parseJson(),
    v.strictTuple([v.literal(sort), v.string(), v.string()]),
  );
  const parsed = v.safeParse(Cursor, Buffer.from(cursor, 'base64url').toString());
  if (!parsed.success) throw new Refusal('INVALID_CURSOR');
  return { cursor_value: parsed.output[1], cursor_id: parsed.output[2] };
}

const isDescending = ({ sort }: KeysetOrder) => sort.startsWith('-');

export function inOrder<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  order: KeysetOrder,
) {
  const direction = isDescending(order) ? 'desc' : 'asc';
  return query.orderBy(order.value, direction).orderBy(order.id, direction);
}

/** One page, found by where the last one ended, so that a deep page costs no more than the first. */
export async function keysetPage<Tables, Table extends keyof Tables, Row>(
  query: SelectQueryBuilder<Tables, Table, Row>,
  order: KeysetOrder,
  { limit, cursor, offset }: PageRequest,
): Promise<Page<Row>> {
  let page = inOrder(query, order).limit(limit + 1);
  if (cursor) {
    const { cursor_value, cursor_id } = decodeCursor(order.sort, cursor);
    const beyond = sql.raw(isDescending(order) ? '<' : '>');
    page = page.where(
      sql<boolean>`(${order.value}, ${order.id}) ${beyond} (${cursor_value}, ${cursor_id})`,
    );
  } else if (offset) {
    page = page.offset(offset);
  }

  const rows = (await page
    // As text, which keeps the microseconds and digits that JavaScript's own types would lose.
    .select([
      sql`(${order.value})::text`.as('cursor_value'),
      sql`${order.id}::text`.as('cursor_id'),
    ])
    .execute()
    .catch((error: unknown) => {
      throw cursor && isDataException(error) ? new Refusal('INVALID_CURSOR') : error;
    })) as (Row & Position)[];

  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { data: rows.slice(0, limit), nextCursor: last ? encodeCursor(order.sort, last) : null };
}

export function mapPage<Row, Record>(
  page: Page<Row>,
  toRecord: (row: Row) => Record,
): Page<Record> {
  return { data: page.data.map(toRecord), nextCursor: page.nextCursor };
}
