import { useEffect, useState, type ReactNode } from 'react';

/** Fetches what talks to the device once the page is running, which keeps it out of the first load. */
export function DeviceSlot(): ReactNode {
  const [loaded, setLoaded] = useState<typeof import('./companion')>();
  useEffect(() => void import('./companion').then(setLoaded, () => undefined), []);
  return loaded && <loaded.default />;
}
