import { systemEndpoints, type Endpoint } from '@tajir/contracts';
import { sql } from 'kysely';
import { Refusal } from '../refusal';
import { openApiDocument } from './openapi';
import { route, type Route } from './route';

/** `endpoints` are those that this server offers. */
export function systemRoutes(endpoints: Record<string, Endpoint>): Route[] {
  let document: ReturnType<typeof openApiDocument> | undefined;

  return [
    route(systemEndpoints.getHealth, () => ({ status: 'ok' as const })),

    route(systemEndpoints.getReadiness, async ({ services }) => {
      await sql`SELECT 1`.execute(services.db).catch(() => {
        throw new Refusal('SERVICE_UNAVAILABLE');
      });
      return { status: 'ok' as const };
    }),

    route(systemEndpoints.getOpenApi, () => (document ??= openApiDocument(endpoints))),
  ];
}
