import { useEffect, useState, type ReactNode } from 'react';
import { useRereadWhen } from '../live/hooks';
import { useShell, useSite } from '../shell/data';

/** Ticks down to a moment in business time, and has the page read again once that has passed. */
export function Countdown({ until }: { until: number }): ReactNode {
  const { now } = useShell();
  const { daysMark } = useSite().text.shell;
  const [passed, setPassed] = useState({ since: now, ms: 0 });
  useEffect(() => {
    const started = performance.now();
    const timer = setInterval(() => setPassed({ since: now, ms: performance.now() - started }), 500);
    return () => clearInterval(timer);
  }, [now]);
  const seconds = Math.max(0, Math.ceil((until - now - (passed.since === now ? passed.ms : 0)) / 1000));
  useRereadWhen(seconds === 0, 2500);
  const parts = [...(seconds >= 3600 ? [(seconds / 3600) % 24] : []), (seconds / 60) % 60, seconds % 60];
  return (
    <b className="countdown" role="timer">
      {seconds >= 86_400 && `${Math.floor(seconds / 86_400)}${daysMark} `}
      {parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':')}
    </b>
  );
}
