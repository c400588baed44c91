import { redirect, type LoaderFunctionArgs } from '@remix-run/node';

/** /sport/list/{sport}/{category}/{tournament}/{country}/{time} is another spelling of the list's filters. */
export function loader({ params, context: { visit } }: LoaderFunctionArgs): Response {
  const [sport, category, league, country, time] = (params['*'] ?? '')
    .split('/')
    .map((part) => (/^(|0|-|all)$/.test(part) ? undefined : part));
  return redirect(
    visit.pathTo('sports', { sport, region: category ?? country, league, time: time?.replace(/^\d+$/, '$&h') }),
  );
}
