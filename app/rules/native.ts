export const PLATFORMS = { ios: 1, android: 2, mobile: 3, pc: 4 };
export const APP_VERSION = 2023033011;
export const BRIDGE_HEADER = 'x-bridge';

export interface BridgeStart {
  /** The page's login is no longer the one that it was rendered for. */
  hasChanged: boolean;
  isTokenDead: boolean;
}
