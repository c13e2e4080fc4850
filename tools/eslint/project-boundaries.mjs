const DOMAIN = ['layer:domain'];
const SHARED = ['layer:contracts', 'layer:i18n', 'layer:locales', ...DOMAIN];
const BELOW_SESSION = ['layer:api-client', 'layer:ui-kit', ...SHARED];
const BELOW_DATA_KIT = ['layer:auth-session', ...BELOW_SESSION];
const BELOW_FEATURES = ['layer:data-kit', ...BELOW_DATA_KIT];

const REACT = ['react', 'react-*', '@mantine/*', 'mantine-*'];

/** What each layer may import. No layer lists itself or an app, so imports run one way. */
export const depConstraints = [
  { sourceTag: 'layer:app', onlyDependOnLibsWithTags: ['layer:feature', ...BELOW_FEATURES] },
  { sourceTag: 'layer:feature', onlyDependOnLibsWithTags: BELOW_FEATURES },
  { sourceTag: 'layer:data-kit', onlyDependOnLibsWithTags: BELOW_DATA_KIT },
  { sourceTag: 'layer:auth-session', onlyDependOnLibsWithTags: BELOW_SESSION },
  { sourceTag: 'layer:api-client', onlyDependOnLibsWithTags: SHARED, bannedExternalImports: REACT },
  { sourceTag: 'layer:ui-kit', onlyDependOnLibsWithTags: SHARED, bannedExternalImports: ['ky'] },
  { sourceTag: 'layer:i18n', onlyDependOnLibsWithTags: ['layer:locales', ...DOMAIN] },
  { sourceTag: 'layer:contracts', onlyDependOnLibsWithTags: DOMAIN, bannedExternalImports: REACT },
  { sourceTag: 'layer:locales', onlyDependOnLibsWithTags: [] },
  { sourceTag: 'layer:domain', onlyDependOnLibsWithTags: [], bannedExternalImports: REACT },
  {
    sourceTag: 'layer:server',
    onlyDependOnLibsWithTags: ['layer:contracts', 'layer:locales', ...DOMAIN],
    bannedExternalImports: REACT,
  },
  {
    sourceTag: 'layer:e2e',
    onlyDependOnLibsWithTags: ['layer:contracts', 'layer:locales', ...DOMAIN],
  },
  { sourceTag: 'layer:tools', onlyDependOnLibsWithTags: [] },
];
