import path from 'node:path';

/** Server modules, highest first. A module may import only those on a later line. */
const MODULE_LAYERS = [
  ['worklist', 'search'],
  ['service-desk'],
  ['reports', 'bulk-imports'],
  ['invoicing'],
  ['payments'],
  ['feeds'],
  ['merchants'],
  ['identity'],
  ['notifications', 'audit'],
];

const SERVER_SOURCE = /apps\/api\/src\/(?<area>[^/]+)(?:\/(?<name>[^/]+))?(?:\/(?<rest>.+))?$/;

const layerOf = (name) => MODULE_LAYERS.findIndex((layer) => layer.includes(name));
const locate = (file) => SERVER_SOURCE.exec(file.replaceAll(path.sep, '/'))?.groups;

function findFault(from, to) {
  if (from.area === 'platform') {
    return to.area === 'platform' ? undefined : 'platformImportsUp';
  }
  if (to.area !== 'modules') {
    return from.area === 'modules' && to.area !== 'platform' ? 'moduleImportsUp' : undefined;
  }
  if (from.area === 'modules') {
    if (from.name === to.name) return undefined;
    if (layerOf(from.name) < 0 || layerOf(to.name) <= layerOf(from.name)) return 'wrongDirection';
  }
  return to.rest && to.rest !== 'index' ? 'pastIndex' : undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const serverBoundaries = {
  meta: {
    type: 'problem',
    messages: {
      platformImportsUp: 'The platform may import nothing but the platform.',
      moduleImportsUp: 'A module may import only the platform and the modules below it.',
      wrongDirection: 'Module "{{from}}" is not above module "{{to}}", so it may not import it.',
      pastIndex: 'Import module "{{to}}" through its index.',
    },
  },
  create(context) {
    const from = locate(context.filename);

    function check({ source }) {
      if (!from || typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = locate(path.resolve(path.dirname(context.filename), source.value));
      const messageId = to && findFault(from, to);
      if (messageId) {
        context.report({ node: source, messageId, data: { from: from.name, to: to.name } });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
