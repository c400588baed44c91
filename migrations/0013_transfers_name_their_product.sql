-- Until now a ticket's product showed only in its reference: `G12` is game ticket 12, and any other is a sports ticket.
CREATE FUNCTION game_of_ticket(reference text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  IF reference !~ '^G[0-9]+$' THEN RETURN NULL; END IF;
  RETURN (SELECT game FROM game_tickets WHERE id = substr(reference, 2)::bigint);
END $$;--> statement-breakpoint
CREATE FUNCTION product_of_ticket(reference text) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT CASE WHEN reference NOT LIKE 'G%' THEN 'sports' ELSE CASE game_of_ticket(reference)
    WHEN '5-90' THEN 'lottery' WHEN 'quick-3' THEN 'lottery' WHEN 'lucky-winner' THEN 'lottery'
    WHEN 'virtual' THEN 'virtual' WHEN 'simulated' THEN 'virtual' ELSE 'casino' END END
$$;--> statement-breakpoint
ALTER TABLE "transfers" ADD COLUMN "product" text, ADD COLUMN "game" text;--> statement-breakpoint
-- A change of type writes the table afresh in one pass. Unlike an update, it leaves no dead rows, builds each index in
-- bulk, and needs no pause in the append-only trigger.
ALTER TABLE "transfers"
  ALTER COLUMN "product" TYPE text USING
    CASE WHEN kind = any('{stake,payout,refund,cashout,reversal}') THEN product_of_ticket(reference) END,
  ALTER COLUMN "game" TYPE text USING
    CASE WHEN kind = any('{stake,payout,refund,cashout,reversal}') AND reference LIKE 'G%' THEN game_of_ticket(reference) END,
  ADD CONSTRAINT "transfers_play_has_product"
    CHECK (("transfers"."product" is not null) = ("transfers"."kind" = any('{stake,payout,refund,cashout,reversal}')));--> statement-breakpoint
ALTER TABLE "settled_stakes" RENAME COLUMN "is_sports" TO "product";--> statement-breakpoint
ALTER TABLE "settled_stakes" RENAME COLUMN "is_first_on_match" TO "wagers_bonus";--> statement-breakpoint
ALTER TABLE "settled_stakes" DROP CONSTRAINT "settled_stakes_pkey",
  ALTER COLUMN "product" TYPE text USING product_of_ticket(reference),
  ADD COLUMN "bonus_play" jsonb,
  ADD CONSTRAINT "settled_stakes_reference_product_pk" PRIMARY KEY("reference","product");--> statement-breakpoint
UPDATE settled_stakes
SET bonus_play = jsonb_build_object('bonusStakes', bonus_stakes, 'returned', coalesce((decision->>'net')::bigint, 0))
FROM tickets WHERE bonus_stakes <> '[]' AND reference = tickets.id::text;--> statement-breakpoint
-- Facts that wait in jobs, a restored backup's too, name their products as well.
DO $$
BEGIN
  IF to_regclass('pgboss.job') IS NULL THEN RETURN; END IF;
  UPDATE pgboss.job SET data = jsonb_set(data, '{facts}', (
    SELECT jsonb_agg(CASE WHEN ticket IS NULL THEN fact ELSE jsonb_set(fact, '{content}',
      jsonb_build_object('kind', 'settled', 'product', product_of_ticket(ticket), 'reference', ticket)) END ORDER BY place)
    FROM jsonb_array_elements(data->'facts') WITH ORDINALITY AS facts(fact, place),
      LATERAL (SELECT fact#>>'{content,ticket}' AS ticket) AS named))
  WHERE state <> 'completed' AND data @> '{"facts": [{"content": {"kind": "settled"}}]}';
END $$;--> statement-breakpoint
DROP FUNCTION product_of_ticket, game_of_ticket;--> statement-breakpoint
ANALYZE transfers, settled_stakes;
