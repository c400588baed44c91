import { decodeSlip, encodeSlip, SLIP_COOKIE, SLIP_COOKIE_SECONDS, type Slip } from '~/rules/slip/state';
import type { Visit } from './visit';

export function readSlip({ cookies }: Visit): Slip {
  return decodeSlip(cookies.get(SLIP_COOKIE));
}

export function writeSlip({ cookies }: Visit, slip: Slip): void {
  cookies.set(SLIP_COOKIE, encodeSlip(slip), { lifetimeMs: SLIP_COOKIE_SECONDS * 1000, readableByScripts: true });
}
