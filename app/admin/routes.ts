export interface RouteEntry {
  id: string;
  file: string;
  path?: string;
  children?: RouteEntry[];
}

export const STAFF_LOGIN_PATH = '/admin/login';
export const IMPORT_PATH = '/admin/import';
export const PAYMENTS_PATH = '/admin/payments';
export const IDENTITIES_PATH = '/admin/identities';
export const DRAWS_PATH = '/admin/draws';
export const AGENTS_PATH = '/admin/agents';
export const RESULTS_PATH = '/admin/results';

/** The back office. A page whose id starts with `staff/` needs a member of staff. */
export const ADMIN_ROUTES: RouteEntry = {
  id: 'admin',
  file: 'admin/pages/layout.tsx',
  children: [
    { id: 'admin-login', path: STAFF_LOGIN_PATH, file: 'admin/pages/login.tsx' },
    { id: 'staff/home', path: '/admin', file: 'admin/pages/home.ts' },
    { id: 'staff/import', path: IMPORT_PATH, file: 'admin/pages/import.tsx' },
    { id: 'staff/payments', path: PAYMENTS_PATH, file: 'admin/pages/payments.tsx' },
    { id: 'staff/identities', path: IDENTITIES_PATH, file: 'admin/pages/identities.tsx' },
    { id: 'staff/draws', path: DRAWS_PATH, file: 'admin/pages/draws.tsx' },
    { id: 'staff/agents', path: AGENTS_PATH, file: 'admin/pages/agents.tsx' },
    { id: 'staff/results', path: RESULTS_PATH, file: 'admin/pages/results.tsx' },
  ],
};
