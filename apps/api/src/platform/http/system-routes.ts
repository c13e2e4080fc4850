import { systemEndpoints, type Endpoint } from '@tajir/contracts';
import { Refusal } from '../refusal';
import { openApiDocument } from './openapi';
import { route, type Route } from './route';

/** `endpoints` are those that this server offers. */
export function systemRoutes(
  endpoints: Record<string, Endpoint>,
  isStopping: () => boolean,
): Route[] {
  let document: ReturnType<typeof openApiDocument> | undefined;

  return [
    route(systemEndpoints.getHealth, () => ({ status: 'ok' as const })),

    route(systemEndpoints.getReadiness, async ({ services }) => {
      if (isStopping()) throw new Refusal('SERVICE_UNAVAILABLE');
      // Not through the requests' pool: a server that is only busy should stay in service.
      await services.database.executeSql('SELECT 1').catch(() => {
        throw new Refusal('SERVICE_UNAVAILABLE');
      });
      return { status: 'ok' as const };
    }),

    route(systemEndpoints.getOpenApi, () => (document ??= openApiDocument(endpoints))),
  ];
}
