import path from 'node:path';

const MEDIA_TYPES = {
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/**
 * Publishes files under fixed names: served in development, written out in a build.
 *
 * @param {string} name
 * @param {string} folder Holds their sources; a change in it reloads the page.
 * @param {() => Record<string, string>} generate Gives each file's text, by its public path.
 * @returns {import('vite').Plugin}
 */
export function generatedFiles(name, folder, generate) {
  return {
    name,

    configureServer({ middlewares, watcher, ws }) {
      const paths = new Set(Object.keys(generate()));
      watcher.add(folder).on('change', (file) => {
        if (file.startsWith(folder)) ws.send({ type: 'full-reload' });
      });
      middlewares.use((request, response, next) => {
        const wanted = request.url.replace(/^\/|\?.*/g, '');
        if (!paths.has(wanted)) return next();
        response.setHeader('Content-Type', `${MEDIA_TYPES[path.extname(wanted)]}; charset=utf-8`);
        response.end(generate()[wanted]);
      });
    },

    generateBundle() {
      for (const [fileName, source] of Object.entries(generate())) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
