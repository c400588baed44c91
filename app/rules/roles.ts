/** An owner can do whatever any other role can. */
export const ROLES = ['owner', 'trader', 'finance', 'support', 'marketing'] as const;
export type Role = (typeof ROLES)[number];

export function mayAct(role: Role, allowed: readonly Role[]): boolean {
  return role === 'owner' || allowed.includes(role);
}
