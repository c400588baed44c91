import type { Role } from './rules/roles';

export interface RouteEntry {
  id: string;
  file: string;
  path?: string;
  children?: RouteEntry[];
}

export interface StaffPage {
  /** Under app/admin/pages. */
  file: string;
  /** Besides the owner. Enforced for the module's loader and action before either runs. */
  roles: Role[];
  /** Its group in the menu. A page without one is reached from another. */
  menu?: 'overview' | 'trading' | 'players' | 'finance' | 'marketing' | 'house';
}

const EVERYONE: Role[] = ['trader', 'finance', 'support', 'marketing'];

/** Each is served at /admin/NAME. */
export const STAFF_PAGES = {
  dashboard: { file: 'dashboard.tsx', roles: ['trader', 'finance', 'marketing'], menu: 'overview' },
  matches: { file: 'matches.tsx', roles: ['trader'], menu: 'trading' },
  match: { file: 'match.tsx', roles: ['trader'] },
  liability: { file: 'liability.tsx', roles: ['trader'], menu: 'trading' },
  results: { file: 'results.tsx', roles: ['trader'], menu: 'trading' },
  checks: { file: 'checks.tsx', roles: ['trader'], menu: 'trading' },
  import: { file: 'import.tsx', roles: ['trader'], menu: 'trading' },
  draws: { file: 'draws.tsx', roles: ['trader'], menu: 'trading' },
  players: { file: 'players.tsx', roles: ['support', 'finance', 'trader'], menu: 'players' },
  player: { file: 'player.tsx', roles: ['support', 'finance', 'trader'] },
  'player-data': { file: 'player-data.ts', roles: ['support'] },
  identities: { file: 'identities.tsx', roles: ['support'], menu: 'players' },
  feedback: { file: 'feedback.tsx', roles: ['support', 'marketing'], menu: 'players' },
  payments: { file: 'payments.tsx', roles: ['finance'], menu: 'finance' },
  adjustments: { file: 'adjustments.tsx', roles: ['finance'], menu: 'finance' },
  reports: { file: 'reports.tsx', roles: ['finance'], menu: 'finance' },
  'report-file': { file: 'report-file.ts', roles: ['finance'] },
  campaigns: { file: 'campaigns.tsx', roles: ['marketing'], menu: 'marketing' },
  campaign: { file: 'campaign.tsx', roles: ['marketing'] },
  content: { file: 'content.tsx', roles: ['marketing'], menu: 'marketing' },
  'content-item': { file: 'content-item.tsx', roles: ['marketing'] },
  agents: { file: 'agents.tsx', roles: ['marketing'], menu: 'marketing' },
  settings: { file: 'settings.tsx', roles: ['trader'], menu: 'house' },
  staff: { file: 'staff.tsx', roles: [], menu: 'house' },
  log: { file: 'log.tsx', roles: [], menu: 'house' },
  errors: { file: 'errors.tsx', roles: [], menu: 'house' },
  home: { file: 'home.ts', roles: EVERYONE },
} satisfies Record<string, StaffPage>;
export type StaffPageName = keyof typeof STAFF_PAGES;

export const STAFF_LOGIN_PATH = '/admin/login';

export function staffPath(
  name: StaffPageName,
  values: Record<string, string | number | null | undefined> = {},
): string {
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([key, value]) =>
      value === null || value === undefined ? [] : [[key, String(value)]],
    ),
  );
  return [name === 'home' ? '/admin' : `/admin/${name}`, query.toString()].filter(Boolean).join('?');
}

export const ADMIN_ROUTES: RouteEntry = /* @__PURE__ */ (() => ({
  id: 'admin',
  file: 'admin/pages/layout.tsx',
  children: [
    { id: 'admin-login', path: STAFF_LOGIN_PATH, file: 'admin/pages/login.tsx' },
    ...Object.entries(STAFF_PAGES).map(([name, { file }]) => ({
      id: `staff/${name}`,
      path: staffPath(name as StaffPageName),
      file: `admin/pages/${file}`,
    })),
  ],
}))();
