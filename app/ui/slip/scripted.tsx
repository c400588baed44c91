import { useNavigate, useRevalidator } from '@remix-run/react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { pathTo, SLIP_ENDPOINT, treeOf } from '~/routes';
import { editSlip } from '~/rules/slip/edit';
import { figuresOf } from '~/rules/slip/figures';
import type { Slip } from '~/rules/slip/state';
import { device, report } from '../device/events';
import { useLive } from '../live/hooks';
import { live } from '../live/store';
import { useHere, usePaths, useShell, useSite, useTree } from '../shell/data';
import { SlipForm } from './form';
import { rereadSlip, useSlip } from './provider';
import type { SlipReply } from './types';

const REPLY_TIMEOUT_MS = 30_000;

/** The client-only slip: edits are instant and follow live prices. Only placing and booking reach the server. */
export default function ScriptedSlip({ firstReply }: { firstReply?: SlipReply }): ReactNode {
  const { house, country, text } = useSite();
  const { slip, picks: loaded, edit } = useSlip();
  const {
    now,
    slip: { coupons },
  } = useShell();
  const { revalidate } = useRevalidator();
  const navigate = useNavigate();
  const to = usePaths();
  const comeBack = useHere()(useTree() === 'mobile' ? { op: 'betslip' } : undefined);
  const [isBusy, setBusy] = useState(false);

  // A reply is about the picks that were there when it came, and goes when they change.
  const contents = slip.picks.map(({ outcomeId }) => outcomeId).join();
  const [answer, setAnswer] = useState<{ reply?: SlipReply; contents?: string }>({ reply: firstReply });
  if (answer.contents !== contents)
    setAnswer({ reply: answer.contents === undefined ? answer.reply : undefined, contents });

  useLive(() => live.version);
  const picks = loaded.map((pick) => {
    const heard = live.prices.get(pick.outcomeId);
    return heard && heard.at >= pick.at ? { ...pick, ...heard } : pick;
  });

  async function send(form: HTMLFormElement, intent: string): Promise<void> {
    setBusy(true);
    const reply = await post(form, intent);
    const silence = intent === 'place' ? 'unsure' : 'unreachable';
    setBusy(false);
    setAnswer({ reply: reply ?? { kind: 'refused', code: silence, message: text.slip[silence] } });
    rereadSlip();
    if (reply?.kind === 'refused') device.tellApp?.('toast', { msg: reply.message });
    if (reply?.kind === 'refused' && reply.code === 'login-required') navigate(to('login', { next: comeBack }));
    else if (reply && reply.kind !== 'booked') revalidate();
  }

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const intent = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('value') ?? '';
    if (isBusy) return;
    setAnswer({ contents });
    if (intent === 'place' || intent === 'book') void send(event.currentTarget, intent);
    else edit(editSlip(slip, intent, house, country));
  }

  function onEdit(changes: Partial<Slip>): void {
    setAnswer({ contents });
    edit(changes);
  }

  return (
    <SlipForm
      slip={slip}
      picks={picks}
      figures={figuresOf(slip, picks, house, country, { coupons, now })}
      reply={answer.reply}
      scripted={{ isBusy, onSubmit, onEdit }}
    />
  );
}

/** Null if no answer came, in which case the bet may or may not have been placed. */
async function post(form: HTMLFormElement, intent: string): Promise<SlipReply | null> {
  const body = new URLSearchParams([...new FormData(form), ['intent', intent]] as [string, string][]);
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), REPLY_TIMEOUT_MS);
  try {
    const response = await fetch(SLIP_ENDPOINT, { method: 'POST', body, signal: patience.signal });
    if (response.status === 403) location.assign(pathTo('unavailable', treeOf(location.pathname)));
    if (!response.ok) throw new Error(`The slip was answered with ${response.status}`);
    return (await response.json()) as SlipReply;
  } catch (error) {
    report('api_request_error', error);
    return null;
  } finally {
    clearTimeout(timer);
  }
}
