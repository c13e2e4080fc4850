import path from 'node:path';
import { licenceNotices, NOTICES_FILE } from '../packaging/licence-notices.mjs';

/**
 * Writes the licences of what a page bundles beside it. Vite's own `build.license` misses the
 * fonts, which come through style sheets.
 *
 * @returns {import('vite').Plugin}
 */
export function licenceFile() {
  return {
    name: 'tajir:licence-file',
    // The page joins the bundle late.
    enforce: 'post',
    generateBundle(_options, bundle) {
      const inputs = Object.values(bundle)
        .flatMap(({ moduleIds, originalFileNames }) => moduleIds ?? originalFileNames)
        .filter((id) => !id.startsWith('\0'))
        .map((id) => path.resolve(this.environment.config.root, id));
      const page = Object.keys(bundle).find((file) => file.endsWith('.html'));
      const fileName = path.posix.join(path.posix.dirname(page), NOTICES_FILE);
      this.emitFile({ type: 'asset', fileName, source: licenceNotices(inputs) });
    },
  };
}
