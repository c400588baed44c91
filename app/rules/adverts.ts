/** In the order of their public numbers, from 1. */
export const AD_PLATFORMS = ['meta', 'tiktok', 'google', 'opera'] as const;
export type AdPlatform = (typeof AD_PLATFORMS)[number];

/** The query parameter in which each platform's links carry their click's id. */
export const CLICK_PARAMETERS = {
  fbclid: 'meta',
  ttclid: 'tiktok',
  gclid: 'google',
  gbraid: 'google',
  wbraid: 'google',
  click_id: 'opera',
} as const satisfies Record<string, AdPlatform>;
export type ClickParameter = keyof typeof CLICK_PARAMETERS;

export const CLICK_ID = /^[\x21-\x7e]{1,600}$/;

export interface Click {
  parameter: ClickParameter;
  id: string;
  /** When it was first seen, in milliseconds. */
  at: number;
}

/** How a player came to the site. */
export interface Source {
  click?: Click;
  channel?: string;
  link?: string;
}
