import QRCode from 'qrcode';
import type { Agent } from '~/domain/agents/tables';
import { pathTo } from '~/routes';

export async function marketingTools(
  siteUrl: string,
  { code }: Agent,
): Promise<{ code: string; link: string; qr: string }> {
  const link = `${siteUrl}${pathTo('register', 'mobile', { agent: code })}`;
  return {
    code,
    link,
    qr: `data:image/svg+xml,${encodeURIComponent(await QRCode.toString(link, { type: 'svg', margin: 2 }))}`,
  };
}
