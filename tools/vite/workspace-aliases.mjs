import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = new URL('../../', import.meta.url);
const { paths } = JSON.parse(
  readFileSync(new URL('tsconfig.base.json', root), 'utf8'),
).compilerOptions;

/** The `@tajir/*` paths as Vite aliases. Tests are in no tsconfig, so Vite cannot find them alone. */
export const workspaceAliases = Object.fromEntries(
  Object.entries(paths)
    // An alias matches as a prefix, so a library's second entry must come before its first.
    .sort(([a], [b]) => b.length - a.length)
    .map(([name, [entry]]) => [name, fileURLToPath(new URL(entry, root))]),
);
