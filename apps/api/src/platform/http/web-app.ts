import fastifyStatic from '@fastify/static';
import { Code, type AppConfig } from '@tajir/contracts';
import type { FastifyInstance } from 'fastify';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as v from 'valibot';
import { notFound } from '../refusal';

/** What the build leaves wherever the page needs the request's nonce. */
const NONCE_PLACEHOLDER = '__CSP_NONCE__';

/** Only the merchant app has the payer's page. */
const PAGES = {
  '/': 'index.html',
  '/index.html': 'index.html',
  '/pay/': 'pay/index.html',
  '/pay/index.html': 'pay/index.html',
};

export interface WebApp {
  /** The built app. */
  folder: string;
  /** `fiCode` is the institution that the page's address names. */
  loadConfig(fiCode?: string): Promise<AppConfig>;
}

export async function serveWebApp(server: FastifyInstance, webApp: WebApp): Promise<void> {
  for (const [url, file] of Object.entries(PAGES)) {
    server.get(url, async (request, reply) => {
      // The router ignores a trailing slash, but the page's relative addresses need it.
      if (request.url === '/pay') return reply.redirect('pay/');

      const page = await readFile(path.join(webApp.folder, file), 'utf8').catch(() => {
        throw notFound();
      });
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(page.replaceAll(NONCE_PLACEHOLDER, reply.cspNonce.style));
    });
  }

  server.get('/config.json', async (request, reply) => {
    const query = v.safeParse(v.object({ fiCode: v.pipe(Code, v.excludes('\0')) }), request.query);
    const config = await webApp.loadConfig(query.success ? query.output.fiCode : undefined);
    return reply.header('cache-control', 'no-cache').send(config);
  });

  await server.register(fastifyStatic, {
    root: webApp.folder,
    index: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, file) {
      // An asset's name holds a hash of its content; other files change under the same name.
      const isAsset = path.basename(path.dirname(file)) === 'assets';
      reply.header('cache-control', isAsset ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
