import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
} from 'kysely';
import type { Db } from '../../platform/database/database';

/** A database whose own transactions all become part of this one, and share its fate. */
export function joinedTo(trx: Db): Db {
  const connection: DatabaseConnection = {
    executeQuery: <Row>(query: CompiledQuery) => trx.executeQuery<Row>(query),
    streamQuery() {
      throw new Error('A joined transaction cannot stream');
    },
  };

  // Its parent begins, commits and rolls back nothing.
  class JoinedDriver extends DummyDriver {
    override acquireConnection = () => Promise.resolve(connection);
  }

  return new Kysely({
    dialect: {
      createDriver: () => new JoinedDriver(),
      createAdapter: () => new PostgresAdapter(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new PostgresQueryCompiler(),
    },
  });
}
