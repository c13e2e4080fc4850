import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';

/** Not pages, which get a nonce as they are served, nor fonts, which are compressed already. */
const COMPRESSIBLE = /\.(js|css|json|svg)$/;

const compress = (content) => promisify(gzip)(content, { level: constants.Z_BEST_COMPRESSION });

/**
 * Writes `<file>.gz` beside each built file, for the server and for nginx's `gzip_static`.
 * `config.json` is only copied, not built, so no stale copy can hide an edit to it.
 *
 * @returns {import('vite').Plugin}
 */
export function precompress() {
  return {
    name: 'tajir:precompress',
    async writeBundle({ dir }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => COMPRESSIBLE.test(fileName));
      await Promise.all(
        files.map(async ({ fileName, code, source }) =>
          writeFile(path.join(dir, `${fileName}.gz`), await compress(code ?? source)),
        ),
      );
    },
  };
}
