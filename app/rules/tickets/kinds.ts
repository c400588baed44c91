export const TICKET_KINDS = ['single', 'multiple', 'system'] as const;
export type TicketKind = (typeof TICKET_KINDS)[number];

export const TICKET_STATUSES = ['open', 'won', 'lost', 'void', 'cashed-out'] as const;
export type TicketStatus = (typeof TICKET_STATUSES)[number];

export const MAX_PICKS = 50;
export const MAX_SYSTEM_PICKS = 20;
