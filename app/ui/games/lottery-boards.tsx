import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHydrated } from 'remix-utils/use-hydrated';
import type { Text } from '~/locales/translator';
import { BALLS, fiveNinety } from '~/rules/games/five-ninety';
import { range, encodeGamePick, type GamePick } from '~/rules/games/picks';
import { times } from '~/rules/money';
import { fill } from '~/lib/text';
import { parseAmount } from '~/rules/typed-amount';
import type { Controls } from '../forms/control';
import { AmountInput } from '../forms/fields';
import { ServerForm, Submit, useServerForm, type FormAndFields } from '../forms/form';
import { useMoney, useSite } from '../shell/data';
import { GAME_FORM, useKeepUnsent } from '../shell/unsent';
import { tickedIn, Tile, useTyped } from './parts';

type BoardName = 'intent' | 'play' | 'drawId' | 'numbers' | 'against' | 'picks' | 'stake';

interface Props {
  controls: Controls<BoardName>;
  text: Text<'lotto'>;
  stake: string;
}

export interface QuickThreeGroup {
  title: string;
  picks: { value: string; label: string; name: string; pays: string }[];
}

function useBoardForm(controls: Controls<BoardName>, stake: string): FormAndFields<BoardName> {
  return useServerForm(controls, { defaultValue: { stake }, answers: ({ intent }) => intent === 'add', id: GAME_FORM });
}

function Cost({ lines, stake, text }: Omit<Props, 'controls'> & { lines: number }): ReactNode {
  const money = useMoney();
  const each = parseAmount(stake, useSite().country);
  const cost =
    lines > 0 && each.ok ? fill(text.cost, { lines, cost: money(times(each.value, lines)) }) : text.pickFirst;
  return (
    useHydrated() && (
      <p className="notice" role="status">
        {cost}
      </p>
    )
  );
}

export function FiveNinetyBoard({
  controls,
  text,
  stake,
  play,
  hint,
  chosen,
  drawId,
}: Props & { drawId: number; play: string; hint: string; chosen: GamePick | null }): ReactNode {
  const saved = { stake, numbers: chosen?.numbers.map(String), against: chosen?.against?.map(String) };
  const [form, fields] = useBoardForm(controls, stake);
  const [typed, onInput] = useTyped();
  const ticked = (set: 'numbers' | 'against'): string[] =>
    typed?.getAll(set).map(String) ?? (fields[set].initialValue ? tickedIn(fields[set]) : (saved[set] ?? []));
  const sets = play === 'against' ? (['numbers', 'against'] as const) : (['numbers'] as const);
  const pick = {
    play,
    numbers: ticked('numbers').map(Number),
    against: play === 'against' ? ticked('against').map(Number) : undefined,
  };
  useKeepUnsent({ stake: fields.stake.value, chosen: pick.numbers.length > 0 ? encodeGamePick(pick) : null });

  return (
    <div onInput={onInput}>
      <ServerForm form={form} hidden={{ play, drawId }}>
        <button className="unseen" name="intent" value="add" tabIndex={-1} aria-hidden="true" />
        <div className="board-head">
          <p>{hint}</p>
          <button className="button quiet" name="intent" value="quick">
            <Shuffle />
            {text.quickPick}
          </button>
        </div>
        {sets.map((set) => (
          <fieldset className="number-grid" key={set}>
            <legend className={sets.length > 1 ? undefined : 'unseen'}>
              {sets.length > 1 ? text[set] : text.yourNumbers}
            </legend>
            {range(1, BALLS).map((number) => (
              <Tile
                key={number}
                name={fields[set].name}
                value={number}
                defaultChecked={ticked(set).includes(String(number))}
              >
                {number}
              </Tile>
            ))}
          </fieldset>
        ))}
        <AmountInput field={fields.stake} label={text.stakePerLine} />
        <Cost text={text} lines={fiveNinety.read(pick)?.lines ?? 0} stake={fields.stake.value ?? ''} />
        <Submit intent="add">{text.add}</Submit>
      </ServerForm>
    </div>
  );
}

export function QuickThreeBoard({
  controls,
  text,
  stake,
  groups,
  carried,
  drawId,
}: Props & { drawId: number; groups: QuickThreeGroup[]; carried: string[] }): ReactNode {
  const [form, fields] = useBoardForm(controls, stake);
  const [typed, onInput] = useTyped();
  const ticked =
    typed?.getAll(fields.picks.name).map(String) ?? (fields.picks.initialValue ? tickedIn(fields.picks) : carried);
  useKeepUnsent({ stake: fields.stake.value, picks: ticked.join() || null });
  return (
    <div onInput={onInput}>
      <ServerForm form={form} hidden={{ drawId }}>
        {groups.map(({ title, picks }) => (
          <fieldset className="tiles" key={title}>
            <legend>{title}</legend>
            {picks.map(({ value, label, name, pays }) => (
              <Tile
                key={value}
                name={fields.picks.name}
                value={value}
                aria-label={name}
                defaultChecked={ticked.includes(value)}
              >
                {label} <small>× {pays}</small>
              </Tile>
            ))}
          </fieldset>
        ))}
        <AmountInput field={fields.stake} label={text.stakeEach} />
        <Cost text={text} lines={ticked.length} stake={fields.stake.value ?? ''} />
        <Submit intent="add">{text.add}</Submit>
      </ServerForm>
    </div>
  );
}
