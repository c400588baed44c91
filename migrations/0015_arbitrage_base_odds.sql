ALTER TABLE "outcomes" RENAME COLUMN "gift_base_odds" TO "arbitrage_base_odds";
