import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { fromRoot } from '../setup/run.mjs';
import { licenceFile } from './licence-file.mjs';
import { localeFiles } from './locale-files.mjs';
import { precompress } from './precompress.mjs';
import { startPage } from './start-page.mjs';
import { workspaceAliases } from './workspace-aliases.mjs';

/** @param {{ name: string, port: number | string, apiPort: number | string }} app */
export function appPreset({ name, port, apiPort }) {
  const api = `http://127.0.0.1:${apiPort}`;
  return defineConfig(({ command }) => ({
    // A build would otherwise list its hundred-odd files in the middle of a first start.
    logLevel: command === 'build' ? 'warn' : 'info',
    root: fromRoot('apps', name),
    base: './',
    cacheDir: fromRoot('node_modules/.vite', name),
    plugins: [react(), localeFiles(), startPage(), licenceFile(), precompress()],
    resolve: { alias: workspaceAliases },
    // The server puts a fresh nonce in its place on each request.
    html: { cspNonce: '__CSP_NONCE__' },
    build: {
      outDir: fromRoot('dist', name),
      emptyOutDir: true,
      // The content security policy allows no `data:` addresses.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // Browser tests hold the pages to their weights.
      chunkSizeWarningLimit: 600,
    },
    server: {
      host: '127.0.0.1',
      port: Number(port),
      strictPort: true,
      proxy: { '/api': api, '/config.json': api },
    },
  }));
}
