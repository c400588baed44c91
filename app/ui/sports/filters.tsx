import { Form, useSubmit } from '@remix-run/react';
import type { ReactNode } from 'react';
import type { Query } from '~/routes';
import { SPORTS, type Sport } from '~/rules/sports';
import { Choices } from '../parts/choices';
import { useHere, useSite } from '../shell/data';
import { WithoutScripts } from '../shell/document';
import { SportIcon } from './sport-icon';

/** Sticks under the header once the page has scrolled to it. */
export function SportsBar({ sport, counts }: { sport: Sport; counts?: Partial<Record<Sport, number>> }): ReactNode {
  const { sportNames, sports: text } = useSite().text;
  const here = useHere();
  const choices = SPORTS.map((each) => ({
    to: here({ sport: each === 'football' ? null : each, league: null, region: null, market: null }),
    label: (
      <>
        <SportIcon sport={each} />
        {sportNames[each]}
        {counts && <small>{counts[each] ?? 0}</small>}
      </>
    ),
    current: each === sport,
  }));
  return (
    <div className="sports-bar">
      <Choices look="tabs" label={text.sport} choices={choices} />
    </div>
  );
}

export function MarketSwitcher({
  markets,
  current,
}: {
  markets: [type: string, name: string][];
  current: string;
}): ReactNode {
  const here = useHere();
  const choices = markets.map(([type, label], index) => ({
    to: here({ market: index === 0 ? null : type }),
    label,
    current: type === current,
  }));
  return <Choices look="chips" label={useSite().text.sports.market} choices={choices} />;
}

export interface Menu {
  name: string;
  label: string;
  value: string;
  options: [value: string, label: string][];
}

/** Drop-down filters. With scripts a choice applies at once; without, there is a button. */
export function FilterMenus({ menus, keep }: { menus: Menu[]; keep: Query }): ReactNode {
  const submit = useSubmit();
  const { apply } = useSite().text.sports;
  return (
    <Form className="menus" onChange={({ currentTarget }) => submit(currentTarget)}>
      {Object.entries(keep).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      {menus.map(({ name, label, value, options }) => (
        <div className="control" key={`${name} ${value}`}>
          <select name={name} defaultValue={value} aria-label={label}>
            {options.map(([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ))}
          </select>
        </div>
      ))}
      <WithoutScripts>
        <button className="button quiet">{apply}</button>
      </WithoutScripts>
    </Form>
  );
}
