import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { rebateTable } from '~/domain/promotions/rebate';
import { publicName } from '~/domain/promotions/rewards';
import { stakedBy } from '~/domain/stakes/totals';
import { Empty } from '~/ui/parts/empty';
import { Figures } from '~/ui/parts/figures';
import { Table } from '~/ui/parts/table';
import { PromotionPage, promotionStyles } from '~/ui/promotions/page';
import { useMoney } from '~/ui/shell/data';
import { campaignPage } from '~/views/promotions';

export async function loader({ context }: LoaderFunctionArgs) {
  const { services, visit } = context;
  const { campaign, promotion } = await campaignPage(context, 'rebate');
  const text = visit.text('rebate');
  const table = (await rebateTable(services, campaign)).map(({ player, staked, rebate }) => ({
    name: player.id === visit.player?.id ? text.you : (publicName(player) ?? text.someone),
    staked,
    rebate,
  }));
  return { promotion, text, table, mine: visit.player && (await stakedBy(services.db, visit.player.id, campaign)) };
}

export default function Rebate(): ReactNode {
  const { promotion, text, table, mine } = useLoaderData<typeof loader>();
  const money = useMoney();
  return (
    <PromotionPage promotion={promotion}>
      {mine !== null && <Figures lines={[{ label: text.mine, value: money(mine) }]} />}
      {table.length === 0 ? (
        <Empty icon={Trophy} title={text.none} />
      ) : (
        <Table
          heads={[text.player, text.staked, text.rebate]}
          rows={table.map(({ name, staked, rebate }, place) => [`${place + 1}. ${name}`, money(staked), money(rebate)])}
        />
      )}
    </PromotionPage>
  );
}

export const links = promotionStyles;
