import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inWorkspace = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { dependencies, version } = JSON.parse(readFileSync(inWorkspace('package.json'), 'utf8'));

/** Fontkit's Unicode table comes as a file for Node, and as code, which can be bundled, otherwise. */
const bundledUnicodeTable = {
  name: 'bundled-unicode-table',
  setup(build) {
    build.onResolve({ filter: /^#binary-trie$/ }, ({ resolveDir, kind }) =>
      build.resolve('./binaryTrie.browser.js', { resolveDir, kind }),
    );
  },
};

/** @type {import('esbuild').BuildOptions} */
export const bundleOptions = {
  absWorkingDir: inWorkspace(''),
  entryPoints: {
    tajir: 'apps/api/src/main.ts',
    'pdf-worker': 'apps/api/src/platform/pdf/pdf-worker.ts',
    'workbook-parser': 'apps/api/src/platform/tabular/reader/workbook/workbook-parser.ts',
  },
  outdir: 'dist/api',
  outExtension: { '.js': '.mjs' },
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  sourcemap: 'linked',
  sourcesContent: false,
  define: { PACKAGE_VERSION: JSON.stringify(version) },
  loader: { '.ttf': 'binary' },
  external: [
    // These load WebAssembly and native code from their own folders.
    ...Object.keys(dependencies),
    // Optional parts of pg and jsPDF that are never called.
    ...['pg-native', 'canvg', 'dompurify', 'html2canvas'],
  ],
  // The bundled CommonJS packages call `require`, which a module does not have.
  banner: {
    js: `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`,
  },
  plugins: [bundledUnicodeTable],
  logLevel: 'warning',
};
