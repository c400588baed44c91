/** Each layer, and the layers that it must not import. Imports point down. */
const ABOVE = {
  rules: 'platform|providers|locales|domain|ui|web|api|admin|routes|server',
  platform: 'providers|locales|domain|ui|web|api|admin|routes|server',
  providers: 'locales|domain|ui|web|api|admin|routes|server',
  locales: 'platform|providers|domain|ui|web|api|admin|routes|server',
  domain: 'ui|web|api|admin|routes|server',
  ui: 'web|api|admin|routes|server',
  web: 'api|routes|server',
  api: 'admin|routes|server',
  admin: 'routes|server',
  routes: 'api|admin|server',
};

module.exports = {
  forbidden: [
    ...Object.entries(ABOVE).map(([layer, above]) => ({
      name: `${layer}-imports-down`,
      severity: 'error',
      from: { path: `^app/${layer}/` },
      to: { path: `^app/(${above})/` },
    })),
    {
      name: 'browser-code-stays-light',
      severity: 'error',
      from: { path: '^app/ui/' },
      to: { path: '^app/(domain|providers|platform|locales)/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    {
      name: 'resolvable',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, path: '^[.~]', pathNot: '\\?(inline|url)$' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
};
