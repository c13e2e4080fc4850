import { createQueryId, PostgresQueryCompiler, type SelectQueryNode } from 'kysely';

/** Means the same whatever the server's `standard_conforming_strings` is. */
const quoted = (text: string) => `E'${text.replace(/['\\]/g, '$&$&')}'`;

/** A value as the driver would send it for a parameter. */
function textOf(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return `{${value.map(elementOf).join(',')}}`;
  if (typeof value === 'number' || typeof value === 'bigint' || typeof value === 'boolean') {
    return String(value);
  }
  throw new TypeError(`A value of type ${typeof value} cannot be written into SQL`);
}

const elementOf = (value: unknown) =>
  value === null ? 'NULL' : `"${textOf(value).replace(/["\\]/g, '\\$&')}"`;

class InliningCompiler extends PostgresQueryCompiler {
  /** Even a number is quoted, so that it takes its type from its place, as a parameter does. */
  protected override appendValue(value: unknown): void {
    this.append(value === null ? 'NULL' : quoted(textOf(value)));
  }
}

/** A query's SQL for COPY, which takes no parameters. */
export function withValuesInline(query: { toOperationNode(): SelectQueryNode }): string {
  return new InliningCompiler().compileQuery(query.toOperationNode(), createQueryId()).sql;
}
