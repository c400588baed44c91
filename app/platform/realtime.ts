import type { RealtimeEvents } from '~/rules/realtime';

type Deliver = <Event extends keyof RealtimeEvents>(group: string, event: Event, data: RealtimeEvents[Event]) => void;

/** Where the domain announces changes. They go nowhere until a socket server connects itself. */
export interface Realtime {
  publish: Deliver;
  connect: (deliver: Deliver) => void;
}

export function createRealtime(): Realtime {
  let deliver: Deliver | undefined;
  return {
    publish: (group, event, data) => deliver?.(group, event, data),
    connect: (target) => void (deliver = target),
  };
}
