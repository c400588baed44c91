import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useMemo,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react';
import { useHydrated } from 'remix-utils/use-hydrated';
import { SCREENS } from '~/routes';
import { present } from '~/lib/lists';
import { matchGroup } from '~/rules/realtime';
import {
  decodeSlip,
  encodeSlip,
  hasPick,
  SLIP_COOKIE,
  SLIP_COOKIE_SECONDS,
  togglePick,
  type Slip,
} from '~/rules/slip/state';
import { readCookie, writeCookie } from '../device/cookies';
import { useLiveGroups, useRereadWhen } from '../live/hooks';
import { useShell, useSite, useTree } from '../shell/data';
import type { PickView } from './types';

interface SlipContextValue {
  slip: Slip;
  picks: PickView[];
  /** The id of the slip's form, while it is on the page and no script saves what is typed in it. */
  unsavedForm: string | undefined;
  edit: (changes: Partial<Slip>) => void;
  toggle: (pick: PickView & { odds: string }) => void;
}

export const SLIP_FORM = 'slip-form';

const SlipContext = createContext<SlipContextValue | null>(null);
const CHANGED = 'slipchange';

/** The browser's side of the slip. Its state is the cookie that the server also reads, so the two cannot disagree. */
export function SlipProvider({ children }: { children: ReactNode }): ReactNode {
  const { country, text, frameOrigins } = useSite();
  const name = `${SLIP_COOKIE}_${country}`;
  const { slip: loaded, screen } = useShell();
  const cookie = useSyncExternalStore(
    watchCookie,
    () => readCookie(name),
    () => loaded.cookie,
  );
  const [tapped, setTapped] = useState<PickView[]>([]);
  const [isFull, setFull] = useState(false);

  const isBeside = useTree() === 'pc' && screen !== null && SCREENS[screen].frame === 'sports';
  const unsavedForm =
    !useHydrated() && loaded.picks.length > 0 && (isBeside || screen === 'slip') ? SLIP_FORM : undefined;

  const edit = useCallback(
    (changes: Partial<Slip>): void => {
      writeCookie(name, encodeSlip({ ...decodeSlip(readCookie(name)), ...changes }), SLIP_COOKIE_SECONDS, frameOrigins);
      rereadSlip();
    },
    [name, frameOrigins],
  );

  const value = useMemo((): SlipContextValue => {
    const slip = decodeSlip(cookie);
    const newestFirst = [...tapped, ...loaded.picks].sort((a, b) => b.at - a.at);
    return {
      slip,
      picks: slip.picks.flatMap(({ outcomeId }) => newestFirst.find((pick) => pick.outcomeId === outcomeId) ?? []),
      unsavedForm,
      edit,
      toggle(pick) {
        const current = decodeSlip(readCookie(name));
        const next = togglePick(current, { outcomeId: pick.outcomeId, odds: pick.odds, banker: false });
        setFull(next === current);
        setTapped((known) => [
          pick,
          ...known.filter(({ outcomeId }) => outcomeId !== pick.outcomeId && hasPick(next, outcomeId)),
        ]);
        edit(next);
      },
    };
  }, [cookie, loaded, name, tapped, unsavedForm, edit]);

  useLiveGroups(value.picks.map(({ matchId, type }) => matchGroup(matchId, type)));
  useRereadWhen(value.picks.length < value.slip.picks.length, 300);
  useEffect(() => {
    const timer = isFull ? setTimeout(() => setFull(false), 4000) : undefined;
    return () => clearTimeout(timer);
  }, [isFull]);

  return (
    <SlipContext.Provider value={value}>
      {/* Enter presses the first button that belongs to a form, wherever that is. */}
      {unsavedForm && (
        <button className="unseen" form={unsavedForm} name="intent" value="update" tabIndex={-1} aria-hidden="true" />
      )}
      {children}
      {isFull && (
        <p className="toast" role="alert">
          {text.slip.full}
        </p>
      )}
    </SlipContext.Provider>
  );
}

export function useSlip(): SlipContextValue {
  return present(useContext(SlipContext), 'a SlipProvider');
}

/** For when something else, such as the server's reply, has written the cookie. */
export function rereadSlip(): void {
  dispatchEvent(new Event(CHANGED));
}

/** Another tab may have changed the cookie, which shows when this one is returned to. */
function watchCookie(listener: () => void): () => void {
  const watching = new AbortController();
  for (const event of [CHANGED, 'focus', 'pageshow']) addEventListener(event, listener, { signal: watching.signal });
  return () => watching.abort();
}
