import { BRIDGE_ENDPOINT, type Tree } from '~/routes';
import type { Country } from '~/rules/countries';
import { APP_VERSION, BRIDGE_HEADER, PLATFORMS, type BridgeStart } from '~/rules/native';
import { device, isDue, report, updateDevice } from './events';

interface Channel {
  postMessage: (message: string) => void;
}

declare global {
  interface Window {
    UwanjaBridge?: Channel;
    webkit?: { messageHandlers?: { UwanjaBridge?: Channel } };
    uwanjaBridgeReply?: (reply: { callbackId: string; data?: object }) => void;
  }
}

const TIMEOUT_MS = 500;
const awaited = new Map<string, (data: object) => void>();
let calls = 0;

/** Starts the bridge now if the app has put its channel in, or else when it says that it has. Gives the function that stops waiting. */
export function connectToApp(country: Country, tree: Tree): () => void {
  const start = (): void =>
    void (device.tellApp ?? startUp(country, tree).catch((error: unknown) => report('api_request_error', error)));
  if (findChannel()) start();
  addEventListener('uwanja-bridge-ready', start);
  return () => removeEventListener('uwanja-bridge-ready', start);
}

async function startUp(countryCode: Country, tree: Tree): Promise<void> {
  window.uwanjaBridgeReply = ({ callbackId, data = {} }) => awaited.get(callbackId)?.(data);
  const tellApp = (api: string, data?: object): void => void callApp(api, data).catch(() => undefined);
  const state = await callApp('startUp', {
    countryCode,
    platform: PLATFORMS[tree],
    platformModel: '1.0',
    version: APP_VERSION,
  }).catch((error: unknown) => {
    updateDevice({ tellApp });
    throw error;
  });
  const body = new URLSearchParams(Object.entries(state).map(([name, value]) => [name, String(value ?? '')]));
  const reply = await fetch(BRIDGE_ENDPOINT, { method: 'POST', body, headers: { [BRIDGE_HEADER]: '1' } });
  const { hasChanged, isTokenDead } = (await reply.json()) as BridgeStart;
  // Only once in a while, or a web view that refuses cookies would reload for ever.
  if (hasChanged && isDue('bridge-reload', 3000)) return location.reload();
  updateDevice({ tellApp });
  if (isTokenDead) tellApp('logout');
}

function callApp(api: string, data: object = {}): Promise<object> {
  const callbackId = String(++calls);
  return new Promise<object>((resolve, reject) => {
    const channel = findChannel();
    if (!channel) throw new Error('The native channel was not found');
    awaited.set(callbackId, resolve);
    setTimeout(() => reject(new Error(`The native call ${api} timed out`)), TIMEOUT_MS);
    channel.postMessage(JSON.stringify({ api, data, callbackId }));
  }).finally(() => awaited.delete(callbackId));
}

function findChannel(): Channel | undefined {
  return window.UwanjaBridge ?? window.webkit?.messageHandlers?.UwanjaBridge;
}
