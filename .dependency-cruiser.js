/** The packages that each package may import. Apps may import any package, and nothing imports an app. */
const arrows = {
  rules: [],
  round: ['rules'],
  strategy: ['rules'],
  simulator: ['rules'],
  coach: ['rules', 'round', 'strategy'],
  verify: ['rules', 'round', 'strategy', 'simulator'],
};

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...Object.entries(arrows).map(([name, allowed]) => ({
      name: `${name}-arrows`,
      severity: /** @type {const} */ ('error'),
      from: { path: `^packages/${name}/` },
      to: { path: '^(packages|apps)/', pathNot: `^packages/(${[name, ...allowed].join('|')})/` },
    })),
    {
      name: 'apps-stay-apart',
      severity: 'error',
      from: { path: '^apps/([^/]+)/' },
      to: { path: '^apps/', pathNot: '^apps/$1/' },
    },
    {
      // Imports of types alone are not seen here.
      name: 'referee-stands-alone',
      severity: 'error',
      from: { path: '^packages/verify/src/referee/' },
      to: { pathNot: '^packages/verify/src/referee/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '/dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'svelte', 'default'] },
  },
};
