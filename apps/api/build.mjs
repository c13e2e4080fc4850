import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inWorkspace = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { dependencies } = JSON.parse(readFileSync(inWorkspace('package.json'), 'utf8'));

await build({
  absWorkingDir: inWorkspace(''),
  entryPoints: {
    tajir: 'apps/api/src/main.ts',
  },
  outdir: 'dist/api',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: 'linked',
  sourcesContent: false,
  loader: { '.ttf': 'binary' },
  // The runtime dependencies load WebAssembly and native code from their own folders.
  external: [...Object.keys(dependencies), 'pg-native'],
  // The bundled CommonJS packages call `require`, which a module does not have.
  banner: {
    js: `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`,
  },
  logLevel: 'warning',
});
