import type { Tree } from '~/routes';
import account from './account.css?inline';
import base from './base.css?inline';
import controls from './controls.css?inline';
import home from './home.css?inline';
import match from './match.css?inline';
import mobile from './mobile.css?inline';
import pc from './pc.css?inline';
import shell from './shell.css?inline';
import slip from './slip.css?inline';
import sports from './sports.css?inline';
import staff from './staff.css?inline';
import tickets from './tickets.css?inline';

const shared = [base, controls, shell, sports, match, home, slip, tickets, account].join('');
const SHEETS = { mobile: shared + mobile, pc: shared + pc, staff: base + controls + shell + account + pc + staff };

/** Inlined in the page: on a slow line, a linked sheet would delay the first paint by a round trip. */
export function stylesFor(audience: Tree | 'staff'): string {
  return SHEETS[audience];
}
