import type { LoaderFunctionArgs } from '@remix-run/node';
import { asPlayer, type PlayerRow } from '~/domain/players/accounts';
import type { Services } from '~/domain/services';
import type { Namespace, Text } from '~/locales/translator';
import { formatAddress } from '~/rules/contact';
import { COUNTRY_CODES, type Country } from '~/rules/countries';
import type { Paging } from '~/rules/lists';
import { formatMoney, type Minor } from '~/rules/money';
import { type Role, mayAct } from '~/rules/roles';
import { queryOf, type PageQuery } from '~/web/query';
import { momentLabel } from '~/web/views/labels';
import type { Visit } from '~/web/visit';

/** Staff choose the country that a page is about. Until they do, it is the site's. */
export function countryShown({ request, context }: LoaderFunctionArgs): Country {
  return queryOf(request).oneOf('country', COUNTRY_CODES) ?? context.visit.country;
}

export interface PageTools<Name extends Namespace> {
  services: Services;
  query: PageQuery;
  country: Country;
  paging: Paging;
  /** The page's own texts, over those that all staff pages share. */
  text: Text<'staff'> & Text<Name>;
  money: (amount: Minor) => string;
  at: (time: Date | string) => string;
}

/** What nearly every staff loader starts with. */
export function pageTools<Name extends Namespace>(args: LoaderFunctionArgs, namespace: Name): PageTools<Name> {
  const { services, visit } = args.context;
  const [query, country] = [queryOf(args.request), countryShown(args)];
  return {
    services,
    query,
    country,
    paging: query.paging(25),
    text: { ...visit.text('staff'), ...visit.text(namespace) },
    money: (amount) => formatMoney(amount, country),
    at: (time) => momentLabel(new Date(time), country),
  };
}

export function seesPersonalData(role: Role): boolean {
  return mayAct(role, ['support', 'finance']);
}

export function playerName(row: PlayerRow, isShown = true): string {
  const { name, login } = asPlayer(row);
  return row.lockedAs === 'closed' || !isShown ? `#${row.id}` : [name, formatAddress(login)].filter(Boolean).join(', ');
}

/** Why the action of this request was refused. The layout shows it, since its form may be far down the page, or gone. */
export const refusalsOfRequests = new WeakMap<Visit, string>();
