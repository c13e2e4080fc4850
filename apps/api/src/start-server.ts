import {
  API_BASES,
  endpointTable,
  type AppConfig,
  type Application,
  type Endpoint,
} from '@tajir/contracts';
import type { FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { modulesFor } from './all-modules';
import { demoSignInOffer } from './demo/demo-accounts';
import { authenticate, findHostInstitution } from './modules/identity';
import type { Config } from './platform/config';
import { createHttpServer } from './platform/http/http-server';
import type { Route } from './platform/http/route';
import { systemRoutes } from './platform/http/system-routes';
import { OperatorError } from './platform/operator-error';
import { localUrl, type Services } from './platform/services';

const PORT_SETTINGS = { merchant: 'MERCHANT_PORT', 'back-office': 'BACK_OFFICE_PORT' };

export interface RunningServer {
  urls: Record<Application, string>;
  /** Stops listening once the requests in flight are answered. The services stay open. */
  close(): Promise<void>;
}

function routesFor(config: Config): Route[] {
  const offered = Object.entries<Endpoint>(endpointTable).filter(
    ([, endpoint]) => config.mode === 'demo' || !endpoint.isDemoOnly,
  );
  return [
    ...systemRoutes(Object.fromEntries(offered)),
    ...modulesFor(config).flatMap((module) => module.routes),
  ];
}

async function appConfigFor(
  { config, db }: Services,
  app: Application,
  askedCode?: string,
): Promise<AppConfig> {
  const institution = await findHostInstitution(db, config.fiCode ?? askedCode);
  const fiCode = config.fiCode ?? (askedCode && institution ? institution.code : null);
  return {
    apiBase: API_BASES.general,
    invoicingApiBase: API_BASES.invoicing,
    fiCode,
    branding: {
      name: institution?.name ?? 'Tajir',
      logoUrl: institution?.logoUrl ?? null,
      colour: institution?.colour ?? null,
    },
    demo: config.mode === 'demo' ? demoSignInOffer(app, fiCode) : null,
  };
}

async function listen(server: FastifyInstance, { host, ports }: Config, app: Application) {
  await server.ready();
  await server.listen({ host, port: ports[app] }).catch((error: Error) => {
    throw new OperatorError(`Check HOST and ${PORT_SETTINGS[app]}: ${error.message}`);
  });
  const { port } = server.server.address() as AddressInfo;
  return localUrl(host, port);
}

/** Serves each app on its own origin, since both keep their state under the same storage key. */
export async function startServer(services: Services): Promise<RunningServer> {
  const { config } = services;
  const routes = routesFor(config);
  const servers: FastifyInstance[] = [];
  const close = async () => {
    await Promise.all(servers.map((server) => server.close()));
  };

  async function serve(app: Application) {
    const webApp = {
      folder: path.join(config.distDir, app),
      loadConfig: (fiCode?: string) => appConfigFor(services, app, fiCode),
    };
    const server = await createHttpServer({ services, routes, authenticate, webApp });
    servers.push(server);
    const url = await listen(server, config, app);
    // With port 0, the address is known only now.
    services.appUrls[app] = config.appUrls[app] ?? url;
    return url;
  }

  try {
    const urls = { merchant: await serve('merchant'), 'back-office': await serve('back-office') };
    await services.jobs.work(services);
    return { urls, close };
  } catch (error) {
    await close();
    throw error;
  }
}
