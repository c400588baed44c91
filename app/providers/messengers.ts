import { createTransport } from 'nodemailer';
import { z } from 'zod';
import { callProvider } from './http';

const ACCEPTED = [100, 101, 102];
/** No credit, or a fault on the way: worth another try. Other codes are about the number or the sender. */
const PASSING = [405, 500, 501];
const MAIL_TIMEOUT_MS = 20_000;

const smsReply = z.object({
  SMSMessageData: z.object({ Recipients: z.array(z.object({ statusCode: z.coerce.number() })) }),
});

/** `refused` is final. A fault that may pass throws, and the queue tries again. */
export type Messenger = (to: string, message: { subject: string; body: string }) => Promise<'sent' | 'refused'>;

interface SmsAccount {
  baseUrl: string;
  username: string;
  apiKey: string;
  senderId?: string;
}

/** Africa's Talking answers 201 even when it sends nothing, so the recipient's own code decides. */
export function createSmsMessenger({ baseUrl, username, apiKey, senderId }: SmsAccount): Messenger {
  return async (to, { body: message }) => {
    const form = new URLSearchParams({ username, to, message, ...(senderId && { from: senderId }) });
    const { status, body } = await callProvider(`${baseUrl}/version1/messaging`, { apiKey }, form);
    const recipients = smsReply.safeParse(body).data?.SMSMessageData.Recipients;
    const code = recipients?.[0]?.statusCode ?? 0;
    if (!recipients || PASSING.includes(code))
      throw new Error(`Africa's Talking answered HTTP ${status}, code ${code}`);
    return ACCEPTED.includes(code) ? 'sent' : 'refused';
  };
}

export function createMailMessenger(url: string, from: string): Messenger {
  const patience = {
    connectionTimeout: MAIL_TIMEOUT_MS,
    greetingTimeout: MAIL_TIMEOUT_MS,
    socketTimeout: MAIL_TIMEOUT_MS,
  };
  const transport = createTransport({ url, ...patience });
  return async (to, { subject, body }) => {
    try {
      await transport.sendMail({ from, to: { name: '', address: to }, subject, text: body });
      return 'sent';
    } catch (error) {
      const { code, responseCode = 0 } = error as { code?: string; responseCode?: number };
      if (responseCode >= 500 && (code === 'EENVELOPE' || code === 'EMESSAGE')) return 'refused';
      // The server's own words can quote the address.
      throw new Error(`The mail server did not take a message (${code} ${responseCode})`);
    }
  };
}
