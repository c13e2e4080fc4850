import compress from '@fastify/compress';
import multipart from '@fastify/multipart';
import { LIMITS } from '@tajir/contracts';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { randomUUID } from 'node:crypto';
import type { Metrics } from '../metrics/metrics';
import { notFound } from '../refusal';
import type { Services } from '../services';
import type { Authenticate } from './caller';
import { clientAddress } from './client-address';
import { replyWithError } from './error-reply';
import { mountRoute } from './mount-route';
import type { Route } from './route';
import { addSecurityHeaders } from './security-headers';
import { serveWebApp, type WebApp } from './web-app';

/** A client that goes silent for this long is dropped, and its download's snapshot freed. */
const SILENCE_LIMIT_MS = 120_000;

interface HttpServerParts {
  services: Services;
  routes: readonly Route[];
  authenticate: Authenticate;
  webApp: WebApp;
  metrics?: Metrics;
}

/** Accepts JSON under any `+json` type, and an empty body for calls that take none. */
function acceptJson(server: FastifyInstance) {
  const parseJson = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>(
    /^application\/([\w.-]+\+)?json\b/,
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null) : void parseJson(request, body, done)),
  );
}

/** For callbacks: a signature covers the very bytes that were sent. */
function acceptAnyBytes(server: FastifyInstance) {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
}

function mountRoutes(server: FastifyInstance, parts: HttpServerParts) {
  const callbacks = parts.routes.filter(({ endpoint }) => endpoint.isCallback);
  for (const route of parts.routes) {
    if (!callbacks.includes(route)) mountRoute(server, route, parts);
  }
  return server.register((scope, _options, done) => {
    acceptAnyBytes(scope);
    for (const route of callbacks) mountRoute(scope, route, parts);
    done();
  });
}

/** Logs the route's pattern, not the address: tokens and search terms travel in addresses. */
function logRequests(server: FastifyInstance) {
  server.addHook('onRequest', (request, reply, done) => {
    reply.header('x-request-id', request.id);
    done();
  });
  server.addHook('onResponse', (request, reply, done) => {
    const { log, method, routeOptions } = request;
    const ip = clientAddress(request);
    const ms = Math.round(reply.elapsedTime);
    log.info({ ip, method, route: routeOptions.url, status: reply.statusCode, ms }, 'request');
    done();
  });
}

/** One origin: an app's files, with the whole API under `/api`. */
export async function createHttpServer(parts: HttpServerParts): Promise<FastifyInstance> {
  const loggerInstance: FastifyBaseLogger = parts.services.log;
  const server = Fastify({
    loggerInstance,
    logController: new LogController({
      disableRequestLogging: true,
      requestIdLogLabel: 'requestId',
    }),
    genReqId: () => randomUUID(),
    trustProxy: (_address, hop) => hop < parts.services.config.trustedProxies,
    bodyLimit: LIMITS.jsonBodyBytes,
    connectionTimeout: SILENCE_LIMIT_MS,
    // A request that has reached a stopping server is still answered.
    return503OnClosing: false,
    frameworkErrors: replyWithError,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
  });

  logRequests(server);
  parts.metrics?.watch(server);
  acceptJson(server);
  server.setErrorHandler(replyWithError);
  server.setNotFoundHandler((request, reply) => replyWithError(notFound(), request, reply));

  await addSecurityHeaders(server, parts.services.config);
  await server.register(compress, {
    encodings: ['gzip'],
    globalDecompression: false,
    // The default level takes longer to pack a large export than the rest takes to make it.
    zlibOptions: { level: 1 },
  });
  await server.register(multipart);

  await mountRoutes(server, parts);
  await serveWebApp(server, parts.webApp);
  return server;
}
