import type { RealtimeEvents } from '~/rules/realtime';

type Deliver = <Event extends keyof RealtimeEvents>(group: string, event: Event, data: RealtimeEvents[Event]) => void;

export interface Outlet {
  publish: Deliver;
  /** Makes the player's sockets prove their logins again, since one has ended. */
  recheckLogins: (playerId: number) => void;
}

/** Where the domain announces changes. They go nowhere until sockets, or the relay to other processes, connect. */
export interface Realtime extends Outlet {
  connect: (outlet: Outlet) => void;
}

export function createRealtime(): Realtime {
  const outlets: Outlet[] = [];
  return {
    publish: (group, event, data) => outlets.forEach((outlet) => outlet.publish(group, event, data)),
    recheckLogins: (playerId) => outlets.forEach((outlet) => outlet.recheckLogins(playerId)),
    connect: (outlet) => void outlets.push(outlet),
  };
}
