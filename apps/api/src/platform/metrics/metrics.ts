import Fastify, { type FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Services } from '../services';
import type { Gauges } from './gauges';
import { PLATFORM_GAUGES } from './platform-gauges';

const LATENCY_BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

export interface Metrics {
  /** Counts and times the requests of a server that is not listening yet. */
  watch(server: FastifyInstance): void;
  /** Answers `/metrics` and nothing else, for a port that the public cannot reach. */
  server: FastifyInstance;
}

function requestWatcher(registry: Registry): Metrics['watch'] {
  const requests = new Counter({
    name: 'tajir_http_requests_total',
    help: 'Requests answered',
    labelNames: ['method', 'route', 'status'],
    registers: [registry],
  });
  const latency = new Histogram({
    name: 'tajir_http_request_duration_seconds',
    help: "The time from a request's arrival to its answer's last byte",
    labelNames: ['method', 'route'],
    buckets: LATENCY_BUCKETS,
    registers: [registry],
  });

  return (server) =>
    void server.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
      // The pattern, since addresses hold tokens and are without number.
      const route = routeOptions.url ?? 'unknown';
      requests.inc({ method, route, status: reply.statusCode });
      latency.observe({ method, route }, reply.elapsedTime / 1000);
      done();
    });
}

/** Returns what refreshes them. Figures that cannot be read are left out, rather than left stale. */
function register(registry: Registry, services: Services, group: Gauges) {
  const gauges = Object.entries(group.help).map(([name, help]) => ({
    name,
    gauge: new Gauge({
      name: `tajir_${name}`,
      help,
      labelNames: group.labels,
      registers: [registry],
    }),
  }));

  return async function refresh(): Promise<boolean> {
    const readings = await group.read(services).catch((err: unknown) => {
      services.log.warn({ err }, 'metrics not read');
    });
    for (const { name, gauge } of gauges) {
      gauge.reset();
      for (const reading of readings ?? []) {
        const labels = Object.fromEntries(group.labels.map((label) => [label, reading[label]]));
        gauge.set(labels, Number(reading[name]));
      }
    }
    return readings !== undefined;
  };
}

export function createMetrics(services: Services, moduleGauges: Gauges[]): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const refreshers = [...PLATFORM_GAUGES, ...moduleGauges].map((group) =>
    register(registry, services, group),
  );
  const databaseUp = new Gauge({
    name: 'tajir_database_up',
    help: "1 if the database gave all of this scrape's figures, and otherwise 0",
    registers: [registry],
  });

  const server = Fastify().get('/metrics', async (_request, reply) => {
    const wereRead = await Promise.all(refreshers.map((refresh) => refresh()));
    databaseUp.set(Number(wereRead.every(Boolean)));
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  return { watch: requestWatcher(registry), server };
}
