import type { ReactNode } from 'react';
import { useShell } from '../shell/data';

export function Csrf(): ReactNode {
  return <input type="hidden" name="csrf" value={useShell().csrf} />;
}
