import {
  API_BASES,
  endpointTable,
  type AppConfig,
  type Application,
  type Endpoint,
} from '@tajir/contracts';
import type { FastifyInstance } from 'fastify';
import path from 'node:path';
import { modulesFor } from './all-modules';
import { demoSignInOffer } from './demo/demo-accounts';
import { authenticate, findHostInstitution } from './modules/identity';
import type { Config } from './platform/config';
import { closeGently } from './platform/http/close-gently';
import { createHttpServer } from './platform/http/http-server';
import { listen } from './platform/http/listen';
import type { Route } from './platform/http/route';
import { systemRoutes } from './platform/http/system-routes';
import { createMetrics, type Metrics } from './platform/metrics/metrics';
import type { Services } from './platform/services';

const PORT_SETTINGS = { merchant: 'MERCHANT_PORT', 'back-office': 'BACK_OFFICE_PORT' };

export interface RunningServer {
  urls: Record<Application, string> & { metrics?: string };
  /** Fails the readiness check from now on, but goes on serving. */
  giveNotice(): void;
  /** Stops listening once the requests in flight are answered. The services stay open. */
  close(): Promise<void>;
}

function routesFor(config: Config, isStopping: () => boolean): Route[] {
  const offered = Object.entries<Endpoint>(endpointTable).filter(
    ([, endpoint]) => config.mode === 'demo' || !endpoint.isDemoOnly,
  );
  return [
    ...systemRoutes(Object.fromEntries(offered), isStopping),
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

/** Serves each app on its own origin, since both keep their state under the same storage key. */
export async function startServer(services: Services): Promise<RunningServer> {
  const { config } = services;
  let isStopping = false;
  const routes = routesFor(config, () => isStopping);
  const servers: FastifyInstance[] = [];
  const close = async () => {
    await Promise.all(servers.map(closeGently));
  };

  async function serveMetrics() {
    const { host, port } = config.metrics;
    if (port === undefined) return undefined;
    const gauges = modulesFor(config).flatMap((module) => module.gauges ?? []);
    const metrics = createMetrics(services, gauges);
    servers.push(metrics.server);
    const url = await listen(metrics.server, { host, port }, 'METRICS_HOST and METRICS_PORT');
    return { ...metrics, url };
  }

  async function serve(app: Application, metrics?: Metrics) {
    const webApp = {
      folder: path.join(config.distDir, app),
      loadConfig: (fiCode?: string) => appConfigFor(services, app, fiCode),
    };
    const server = await createHttpServer({ services, routes, authenticate, webApp, metrics });
    servers.push(server);
    const address = { host: config.host, port: config.ports[app] };
    const url = await listen(server, address, `HOST and ${PORT_SETTINGS[app]}`);
    // With port 0, the address is known only now.
    services.appUrls[app] = config.appUrls[app] ?? url;
    return url;
  }

  try {
    const metrics = await serveMetrics();
    const urls = {
      merchant: await serve('merchant', metrics),
      'back-office': await serve('back-office', metrics),
      ...(metrics && { metrics: metrics.url }),
    };
    await services.jobs.work(services);
    return { urls, giveNotice: () => void (isStopping = true), close };
  } catch (error) {
    await close();
    throw error;
  }
}
