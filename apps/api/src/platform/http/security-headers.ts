import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config';

const SELF = ["'self'"];
const NONE = ["'none'"];

export async function addSecurityHeaders(server: FastifyInstance, config: Config): Promise<void> {
  await server.register(helmet, {
    // Mantine writes its theme into <style> elements; the page hands it this request's nonce.
    enableCSPNonces: true,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': SELF,
        'script-src': SELF,
        'style-src': SELF,
        'img-src': [...SELF, 'data:', 'blob:'],
        // The browser's own viewer shows an applicant's PDF, once the app has fetched it.
        'frame-src': ['blob:'],
        'object-src': NONE,
        'base-uri': NONE,
        'form-action': SELF,
        'frame-ancestors': NONE,
      },
    },
    xFrameOptions: { action: 'deny' },
    // Browsers ignore these two on plain HTTP, as on an office network, and complain about them.
    crossOriginOpenerPolicy: config.mode === 'serve',
    originAgentCluster: config.mode === 'serve',
  });

  if (config.corsOrigins.length > 0) {
    await server.register(cors, {
      origin: config.corsOrigins,
      methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      exposedHeaders: ['content-disposition', 'retry-after', 'x-request-id'],
      maxAge: 3600,
    });
  }
}
