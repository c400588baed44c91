import type { RealtimeEvents } from '~/rules/realtime';

type Deliver = <Event extends keyof RealtimeEvents>(group: string, event: Event, data: RealtimeEvents[Event]) => void;

interface Outlet {
  publish: Deliver;
  /** Makes the player's sockets prove their logins again, since one has ended. */
  recheckLogins: (playerId: number) => void;
}

/** Where the domain announces changes. They go nowhere until a socket server connects itself. */
export interface Realtime extends Outlet {
  connect: (outlet: Outlet) => void;
}

export function createRealtime(): Realtime {
  let outlet: Outlet | undefined;
  return {
    publish: (group, event, data) => outlet?.publish(group, event, data),
    recheckLogins: (playerId) => outlet?.recheckLogins(playerId),
    connect: (target) => void (outlet = target),
  };
}
