import { build } from 'esbuild';
import { writeFile } from 'node:fs/promises';
import { licenceNotices, NOTICES_FILE } from '../../tools/packaging/licence-notices.mjs';
import { fromRoot } from '../../tools/setup/run.mjs';
import { bundleOptions } from './bundle-options.mjs';

const { metafile } = await build({ ...bundleOptions, metafile: true });

const inputs = Object.keys(metafile.inputs).map((file) => fromRoot(file));
await writeFile(fromRoot(bundleOptions.outdir, NOTICES_FILE), licenceNotices(inputs));
