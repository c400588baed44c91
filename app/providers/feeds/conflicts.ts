import type { Settings } from '~/platform/settings';
import type { Feeds } from './feed';

/** What keeps the feeds that `FEED` names from running. */
export function feedConflicts(settings: Settings, feeds: Feeds): string[] {
  const names = Object.keys(feeds);
  const real = names.filter((name) => !feeds[name]?.isDemo);
  return settings.FEED.flatMap((name) => {
    const feed = names.includes(name) && feeds[name];
    if (!feed) return `FEED must be one of ${names.join(', ')}, several of them with commas, or none; not ${name}`;
    if (feed.isDemo && settings.MODE === 'live') return `MODE=live needs FEED to be none or ${real.join(' or ')}`;
    const missing = feed.requiredSettings?.filter((setting) => !settings[setting]) ?? [];
    return missing.length > 0 ? `FEED=${name} needs ${missing.join(', ')}` : [];
  });
}
