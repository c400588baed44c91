import type { Intents, Scene } from '../intent';
import type { StaffPageName } from '../routes';
import { adjustmentActions, paymentActions } from './finance';
import { dashboardActions, errorActions, settingsActions, staffActions } from './house';
import { agentActions, campaignActions, campaignsActions, contentActions } from './marketing';
import { feedbackActions, identityActions, playerActions } from './players';
import { drawActions, importActions, matchActions, matchesActions } from './trading';

/** What each page's forms can do. */
export const ACTIONS: Partial<Record<StaffPageName, (scene: Scene) => Intents | Promise<Intents>>> = {
  dashboard: dashboardActions,
  matches: matchesActions,
  match: matchActions,
  import: importActions,
  draws: drawActions,
  player: playerActions,
  identities: identityActions,
  feedback: feedbackActions,
  payments: paymentActions,
  adjustments: adjustmentActions,
  campaigns: campaignsActions,
  campaign: campaignActions,
  'content-item': contentActions,
  agents: agentActions,
  settings: settingsActions,
  staff: staffActions,
  errors: errorActions,
};
