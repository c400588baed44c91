import type { Contact } from '~/rules/contact';

/** Sends an SMS or an e-mail. It throws if the message was not accepted, and the queue tries again. */
export interface Messenger {
  send: (to: Contact, body: string) => Promise<void>;
}
