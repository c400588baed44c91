import { ATTRIBUTION_SUBSCRIBER } from '~/domain/attribution/postbacks';
import { MESSAGES_SUBSCRIBER } from '~/domain/messages/subscriber';
import { PROMOTIONS_SUBSCRIBER } from '~/domain/promotions/subscriber';
import type { Subscriber } from '~/domain/subscribers';

/** They stand on higher floors than the code that records facts, so they are joined to it here. */
export const SUBSCRIBERS: readonly Subscriber[] = [MESSAGES_SUBSCRIBER, PROMOTIONS_SUBSCRIBER, ATTRIBUTION_SUBSCRIBER];
