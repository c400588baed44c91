CREATE TABLE "agent_players" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"agent_id" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "agents" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"code" text NOT NULL,
	"rates" jsonb NOT NULL,
	"earlier_rates" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"applied_at" timestamp (3) with time zone NOT NULL,
	"decided_by" text,
	CONSTRAINT "agents_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "postbacks" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "postbacks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"key" text NOT NULL,
	"amount" bigint,
	"click" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone,
	CONSTRAINT "postbacks_once" UNIQUE("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "sources" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"channel" text,
	"link" text,
	"click" jsonb,
	"user_agent" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "bookings" (
	"code" text PRIMARY KEY NOT NULL,
	"country" text NOT NULL,
	"slip" jsonb NOT NULL,
	"last_starts_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "carts" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"slip" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "legs" (
	"ticket_id" bigint NOT NULL,
	"position" integer NOT NULL,
	"outcome_id" bigint NOT NULL,
	"match_id" bigint NOT NULL,
	"odds" numeric NOT NULL,
	"banker" boolean NOT NULL,
	"grade" text,
	"dead_heat" integer DEFAULT 1 NOT NULL,
	"void_reason" text,
	CONSTRAINT "legs_ticket_id_position_pk" PRIMARY KEY("ticket_id","position")
);
--> statement-breakpoint
CREATE TABLE "liabilities" (
	"outcome_id" bigint NOT NULL,
	"currency" text NOT NULL,
	"match_id" bigint NOT NULL,
	"tickets" integer NOT NULL,
	"stake" bigint NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "liabilities_outcome_id_currency_pk" PRIMARY KEY("outcome_id","currency")
);
--> statement-breakpoint
CREATE TABLE "tickets" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "tickets_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 100001 CACHE 1),
	"player_id" bigint NOT NULL,
	"kind" text NOT NULL,
	"sizes" integer[] NOT NULL,
	"lines" integer NOT NULL,
	"stake" bigint NOT NULL,
	"excise" bigint NOT NULL,
	"terms" jsonb NOT NULL,
	"coupon_id" bigint,
	"bonus_stakes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"potential_win" bigint NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"decision" jsonb,
	"revision" integer DEFAULT 0 NOT NULL,
	"cashouts" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"cashout_target" bigint,
	"payout" bigint DEFAULT 0 NOT NULL,
	"placed_at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "content_items" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "content_items_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"country" text,
	"code" text DEFAULT '' NOT NULL,
	"words" jsonb NOT NULL,
	"link" text DEFAULT '' NOT NULL,
	"art" text DEFAULT 'steps' NOT NULL,
	"file_id" text,
	"audience" text DEFAULT 'all' NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"ends_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "feedback" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "feedback_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"country" text NOT NULL,
	"player_id" bigint,
	"contact" text NOT NULL,
	"topic" text NOT NULL,
	"message" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"answer" text,
	"answered_by" text
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" text PRIMARY KEY NOT NULL,
	"type" text NOT NULL,
	"bytes" "bytea" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "fault_groups" (
	"fingerprint" text PRIMARY KEY NOT NULL,
	"source" text NOT NULL,
	"title" text NOT NULL,
	"where" text NOT NULL,
	"type" text NOT NULL,
	"message" text NOT NULL,
	"stack" text NOT NULL,
	"request_id" text,
	"count" integer NOT NULL,
	"first_at" timestamp (3) with time zone NOT NULL,
	"last_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "draws" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "draws_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"game" text NOT NULL,
	"series" text NOT NULL,
	"number" integer NOT NULL,
	"closes_at" timestamp (3) with time zone NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"commitment" text NOT NULL,
	"sealed_seed" text NOT NULL,
	"public_seed" text,
	"fixtures" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"raffle" jsonb,
	"official" jsonb,
	"outcome" jsonb,
	CONSTRAINT "draws_number" UNIQUE("series","number")
);
--> statement-breakpoint
CREATE TABLE "game_tickets" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "game_tickets_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"game" text NOT NULL,
	"draw_id" bigint,
	"seed_id" bigint,
	"counter" integer,
	"details" jsonb NOT NULL,
	"stake" bigint NOT NULL,
	"excise" bigint NOT NULL,
	"terms" jsonb NOT NULL,
	"coupon_id" bigint,
	"potential_win" bigint NOT NULL,
	"status" text DEFAULT 'open' NOT NULL,
	"outcome" jsonb,
	"payout" jsonb,
	"placed_at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "player_seeds" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "player_seeds_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"state" text NOT NULL,
	"commitment" text NOT NULL,
	"sealed_seed" text NOT NULL,
	"player_seed" text NOT NULL,
	"rounds" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rule_changes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rule_changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"country" text NOT NULL,
	"change" jsonb NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"by" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"key" text NOT NULL,
	"content" jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"read_at" timestamp (3) with time zone,
	"awaits_pop_up" boolean DEFAULT false NOT NULL,
	CONSTRAINT "messages_key" UNIQUE("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "bank_accounts" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "bank_accounts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"bank_code" text NOT NULL,
	"bank_name" text NOT NULL,
	"holder" text NOT NULL,
	"sealed_number" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "identity_checks" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "identity_checks_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"sealed_id_number" text NOT NULL,
	"bank" jsonb,
	"case_id" text,
	"status" text DEFAULT 'pending' NOT NULL,
	"decided_by" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "payments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"reference" text NOT NULL,
	"direction" text NOT NULL,
	"player_id" bigint,
	"country" text NOT NULL,
	"provider" text NOT NULL,
	"amount" bigint NOT NULL,
	"fee" bigint DEFAULT 0 NOT NULL,
	"tax" bigint NOT NULL,
	"status" text NOT NULL,
	"failure" text,
	"reasons" text[] DEFAULT '{}' NOT NULL,
	"dispute" jsonb,
	"timeline" jsonb NOT NULL,
	"provider_id" text,
	"receipt" text,
	"checkout_url" text,
	"party" text,
	"sealed_destination" text,
	"attempts" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone,
	"check_at" timestamp (3) with time zone,
	CONSTRAINT "payments_reference_unique" UNIQUE("reference"),
	CONSTRAINT "payments_receipt" UNIQUE("receipt","provider")
);
--> statement-breakpoint
CREATE TABLE "players" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "players_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"country" text NOT NULL,
	"mobile" text,
	"email" text,
	"birth_date" date NOT NULL,
	"password_hash" text NOT NULL,
	"payment_password_hash" text,
	"credentials_changed_at" timestamp (3) with time zone,
	"first_name" text,
	"last_name" text,
	"sealed_id_number" text,
	"person_key" text,
	"verified_at" timestamp (3) with time zone,
	"nickname" text,
	"gender" text,
	"region" text,
	"address" text,
	"language" text DEFAULT 'en' NOT NULL,
	"locked_as" text,
	"stake_limit" bigint,
	"shows_wins" boolean DEFAULT false NOT NULL,
	"is_test" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "players_mobile" UNIQUE("country","mobile"),
	CONSTRAINT "players_email" UNIQUE("country","email")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sessions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"token_digest" text NOT NULL,
	"player_id" bigint NOT NULL,
	"device" text NOT NULL,
	"address" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"active_at" timestamp (3) with time zone NOT NULL,
	"reminded_at" timestamp (3) with time zone NOT NULL,
	"agent_until" timestamp (3) with time zone,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sessions_tokenDigest_unique" UNIQUE("token_digest")
);
--> statement-breakpoint
CREATE TABLE "verifications" (
	"token_digest" text PRIMARY KEY NOT NULL,
	"purpose" text NOT NULL,
	"country" text NOT NULL,
	"channel" text NOT NULL,
	"address" text NOT NULL,
	"player_id" bigint,
	"birth_date" date,
	"code_digest" text NOT NULL,
	"code_expires_at" timestamp (3) with time zone NOT NULL,
	"delivery" text DEFAULT 'queued' NOT NULL,
	"tries" integer DEFAULT 0 NOT NULL,
	"confirmed" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "campaigns" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "campaigns_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"country" text NOT NULL,
	"kind" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"ends_at" timestamp (3) with time zone NOT NULL,
	"settings" jsonb NOT NULL,
	"budget" bigint NOT NULL,
	"spent" bigint DEFAULT 0 NOT NULL,
	"draw" jsonb,
	"is_closed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "campaigns_within_budget" CHECK ("campaigns"."spent" <= "campaigns"."budget")
);
--> statement-breakpoint
CREATE TABLE "claims" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "claims_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"campaign_id" bigint NOT NULL,
	"player_id" bigint NOT NULL,
	"kind" text NOT NULL,
	"key" text NOT NULL,
	"prize" integer,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "claims_once" UNIQUE("campaign_id","player_id","kind","key")
);
--> statement-breakpoint
CREATE TABLE "helps" (
	"helper_id" bigint PRIMARY KEY NOT NULL,
	"owner_id" bigint NOT NULL,
	"channel" text NOT NULL,
	"is_new" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"counted_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "pop_up_days" (
	"player_id" bigint NOT NULL,
	"name" text NOT NULL,
	"day" date NOT NULL,
	"until" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "pop_up_days_player_id_name_pk" PRIMARY KEY("player_id","name")
);
--> statement-breakpoint
CREATE TABLE "rewards" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "rewards_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"campaign_id" bigint NOT NULL,
	"player_id" bigint NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"amount" bigint NOT NULL,
	"status" text NOT NULL,
	"coupon" jsonb,
	"balance" bigint DEFAULT 0 NOT NULL,
	"owed" bigint DEFAULT 0 NOT NULL,
	"final_balance" bigint DEFAULT 0 NOT NULL,
	"reopenings" integer DEFAULT 0 NOT NULL,
	"required" bigint DEFAULT 0 NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "rewards_once" UNIQUE("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "settled_stakes" (
	"reference" text PRIMARY KEY NOT NULL,
	"player_id" bigint NOT NULL,
	"is_sports" boolean NOT NULL,
	"stake" bigint NOT NULL,
	"cash_stake" bigint NOT NULL,
	"revenue" bigint NOT NULL,
	"selections" integer NOT NULL,
	"odds" numeric NOT NULL,
	"counts" boolean NOT NULL,
	"bonus_id" bigint,
	"placed_at" timestamp (3) with time zone NOT NULL,
	"settled_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "share_codes" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "share_codes_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "protections" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"limits" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"break_kind" text,
	"break_until" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "active_days" (
	"currency" text NOT NULL,
	"day" date NOT NULL,
	"players" integer NOT NULL,
	CONSTRAINT "active_days_currency_day_pk" PRIMARY KEY("currency","day")
);
--> statement-breakpoint
CREATE TABLE "last_played" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"day" date NOT NULL
);
--> statement-breakpoint
CREATE TABLE "ledger_days" (
	"currency" text NOT NULL,
	"day" date NOT NULL,
	"kind" text NOT NULL,
	"product" text NOT NULL,
	"account" text NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "ledger_days_currency_day_kind_product_account_pk" PRIMARY KEY("currency","day","kind","product","account")
);
--> statement-breakpoint
CREATE TABLE "favourites" (
	"player_id" bigint NOT NULL,
	"kind" text NOT NULL,
	"target_id" bigint NOT NULL,
	CONSTRAINT "favourites_player_id_kind_target_id_pk" PRIMARY KEY("player_id","kind","target_id")
);
--> statement-breakpoint
CREATE TABLE "leagues" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "leagues_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"source" text NOT NULL,
	"key" text NOT NULL,
	"sport" text NOT NULL,
	"region" text NOT NULL,
	"name" text NOT NULL,
	"rank" integer NOT NULL,
	CONSTRAINT "leagues_key" UNIQUE("source","key")
);
--> statement-breakpoint
CREATE TABLE "markets" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "markets_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"match_id" bigint NOT NULL,
	"type" text NOT NULL,
	"line" numeric,
	"status" text NOT NULL,
	"suspensions" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "matches_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"source" text NOT NULL,
	"key" text NOT NULL,
	"league_id" bigint NOT NULL,
	"home" text NOT NULL,
	"away" text NOT NULL,
	"search_text" text NOT NULL,
	"starts_at" timestamp (3) with time zone NOT NULL,
	"status" text DEFAULT 'scheduled' NOT NULL,
	"progress" jsonb,
	"priced_in_play" boolean DEFAULT false NOT NULL,
	"priced_until" timestamp (3) with time zone,
	"voids_at" timestamp (3) with time zone,
	"result" jsonb,
	"proposed_result" jsonb,
	"result_by_staff" boolean DEFAULT false NOT NULL,
	"is_halted" boolean DEFAULT false NOT NULL,
	"changed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "matches_key" UNIQUE("source","key")
);
--> statement-breakpoint
CREATE TABLE "outcomes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "outcomes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"market_id" bigint NOT NULL,
	"key" text NOT NULL,
	"odds" numeric,
	"chance" numeric NOT NULL,
	"refund_chance" numeric NOT NULL,
	"staff_odds" numeric,
	"hold" text,
	"grade" text,
	"dead_heat" integer DEFAULT 1 NOT NULL,
	CONSTRAINT "outcomes_key" UNIQUE("market_id","key")
);
--> statement-breakpoint
CREATE TABLE "uploads" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "uploads_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"bytes" "bytea",
	"date_order" text,
	"by" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"done" integer DEFAULT 0 NOT NULL,
	"total" integer DEFAULT 0 NOT NULL,
	"report" jsonb
);
--> statement-breakpoint
CREATE TABLE "player_notes" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "player_notes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"note" text NOT NULL,
	"by" text NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staff" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "staff_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"username" text NOT NULL,
	"password_hash" text NOT NULL,
	"role" text,
	"sealed_totp_secret" text,
	"totp_step" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "staff_username_unique" UNIQUE("username")
);
--> statement-breakpoint
CREATE TABLE "staff_log" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "staff_log_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"at" timestamp (3) with time zone NOT NULL,
	"by" text NOT NULL,
	"what" text NOT NULL,
	"subject" text NOT NULL,
	"before" jsonb,
	"after" jsonb,
	"why" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "staff_sessions" (
	"token_digest" text PRIMARY KEY NOT NULL,
	"staff_id" bigint NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "adjustments" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "adjustments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint NOT NULL,
	"request_id" text NOT NULL,
	"amount" bigint NOT NULL,
	"reason" text NOT NULL,
	"asked_by" text NOT NULL,
	"status" text DEFAULT 'waiting' NOT NULL,
	"decided_by" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "adjustments_requestId_unique" UNIQUE("request_id")
);
--> statement-breakpoint
CREATE TABLE "entries" (
	"transfer_id" bigint NOT NULL,
	"account" text NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "entries_transfer_id_account_pk" PRIMARY KEY("transfer_id","account")
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"player_id" bigint NOT NULL,
	"key" text NOT NULL,
	"input_digest" text NOT NULL,
	"reply" jsonb NOT NULL,
	CONSTRAINT "requests_player_id_key_pk" PRIMARY KEY("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "transfers" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "transfers_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"player_id" bigint,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"reference" text NOT NULL,
	"currency" text NOT NULL,
	"cash_after" bigint NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "transfers_key" UNIQUE("player_id","key")
);
--> statement-breakpoint
CREATE TABLE "wallets" (
	"player_id" bigint PRIMARY KEY NOT NULL,
	"currency" text NOT NULL,
	"cash" bigint DEFAULT 0 NOT NULL,
	"bonus" bigint DEFAULT 0 NOT NULL,
	"held" bigint DEFAULT 0 NOT NULL,
	"unstaked" bigint DEFAULT 0 NOT NULL,
	CONSTRAINT "wallets_not_negative" CHECK ("wallets"."bonus" >= 0 and "wallets"."held" >= 0)
);
--> statement-breakpoint
CREATE TABLE "installation" (
	"name" text PRIMARY KEY NOT NULL,
	"value" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" varchar(255) PRIMARY KEY NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"expire" bigint
);
--> statement-breakpoint
CREATE TABLE "routines" (
	"name" text PRIMARY KEY NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"leased_until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "socket_io_attachments" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "socket_io_attachments_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"created_at" timestamp (3) with time zone DEFAULT now(),
	"payload" "bytea"
);
--> statement-breakpoint
CREATE TABLE "sandbox_messages" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sandbox_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"channel" text NOT NULL,
	"address" text NOT NULL,
	"body" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sandbox_payments" (
	"reference" text PRIMARY KEY NOT NULL,
	"provider" text NOT NULL,
	"direction" text NOT NULL,
	"amount" bigint NOT NULL,
	"outcome" text,
	"receipt" text NOT NULL,
	"url" text
);
--> statement-breakpoint
ALTER TABLE "agent_players" ADD CONSTRAINT "agent_players_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agent_players" ADD CONSTRAINT "agent_players_agent_id_agents_player_id_fk" FOREIGN KEY ("agent_id") REFERENCES "public"."agents"("player_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "agents" ADD CONSTRAINT "agents_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "postbacks" ADD CONSTRAINT "postbacks_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sources" ADD CONSTRAINT "sources_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "carts" ADD CONSTRAINT "carts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legs" ADD CONSTRAINT "legs_ticket_id_tickets_id_fk" FOREIGN KEY ("ticket_id") REFERENCES "public"."tickets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legs" ADD CONSTRAINT "legs_outcome_id_outcomes_id_fk" FOREIGN KEY ("outcome_id") REFERENCES "public"."outcomes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "legs" ADD CONSTRAINT "legs_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tickets" ADD CONSTRAINT "tickets_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "content_items" ADD CONSTRAINT "content_items_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "feedback" ADD CONSTRAINT "feedback_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_tickets" ADD CONSTRAINT "game_tickets_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_tickets" ADD CONSTRAINT "game_tickets_draw_id_draws_id_fk" FOREIGN KEY ("draw_id") REFERENCES "public"."draws"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "game_tickets" ADD CONSTRAINT "game_tickets_seed_id_player_seeds_id_fk" FOREIGN KEY ("seed_id") REFERENCES "public"."player_seeds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "player_seeds" ADD CONSTRAINT "player_seeds_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bank_accounts" ADD CONSTRAINT "bank_accounts_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identity_checks" ADD CONSTRAINT "identity_checks_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "payments" ADD CONSTRAINT "payments_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "verifications" ADD CONSTRAINT "verifications_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "claims" ADD CONSTRAINT "claims_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "helps" ADD CONSTRAINT "helps_helper_id_players_id_fk" FOREIGN KEY ("helper_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "helps" ADD CONSTRAINT "helps_owner_id_players_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pop_up_days" ADD CONSTRAINT "pop_up_days_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rewards" ADD CONSTRAINT "rewards_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rewards" ADD CONSTRAINT "rewards_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "settled_stakes" ADD CONSTRAINT "settled_stakes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "share_codes" ADD CONSTRAINT "share_codes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "protections" ADD CONSTRAINT "protections_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "favourites" ADD CONSTRAINT "favourites_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "markets" ADD CONSTRAINT "markets_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_league_id_leagues_id_fk" FOREIGN KEY ("league_id") REFERENCES "public"."leagues"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outcomes" ADD CONSTRAINT "outcomes_market_id_markets_id_fk" FOREIGN KEY ("market_id") REFERENCES "public"."markets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "player_notes" ADD CONSTRAINT "player_notes_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staff_sessions" ADD CONSTRAINT "staff_sessions_staff_id_staff_id_fk" FOREIGN KEY ("staff_id") REFERENCES "public"."staff"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "adjustments" ADD CONSTRAINT "adjustments_player_id_wallets_player_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."wallets"("player_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entries" ADD CONSTRAINT "entries_transfer_id_transfers_id_fk" FOREIGN KEY ("transfer_id") REFERENCES "public"."transfers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_player_id_wallets_player_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."wallets"("player_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "transfers" ADD CONSTRAINT "transfers_player_id_wallets_player_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."wallets"("player_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallets" ADD CONSTRAINT "wallets_player_id_players_id_fk" FOREIGN KEY ("player_id") REFERENCES "public"."players"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "agent_players_agent_id_index" ON "agent_players" USING btree ("agent_id");--> statement-breakpoint
CREATE INDEX "bookings_last_starts_at_index" ON "bookings" USING btree ("last_starts_at");--> statement-breakpoint
CREATE INDEX "legs_match_id_ticket_id_index" ON "legs" USING btree ("match_id","ticket_id");--> statement-breakpoint
CREATE INDEX "legs_open" ON "legs" USING btree ("outcome_id") WHERE "legs"."grade" is null;--> statement-breakpoint
CREATE INDEX "liabilities_match_id_index" ON "liabilities" USING btree ("match_id");--> statement-breakpoint
CREATE INDEX "liabilities_currency_amount_index" ON "liabilities" USING btree ("currency","amount");--> statement-breakpoint
CREATE INDEX "tickets_player_id_id_index" ON "tickets" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "tickets_open" ON "tickets" USING btree ("player_id","id") WHERE "tickets"."status" = 'open';--> statement-breakpoint
CREATE INDEX "tickets_won" ON "tickets" USING btree ("settled_at") WHERE "tickets"."status" = 'won';--> statement-breakpoint
CREATE INDEX "tickets_with_target" ON "tickets" USING btree ("id") WHERE "tickets"."cashout_target" is not null and "tickets"."status" = 'open';--> statement-breakpoint
CREATE INDEX "content_items_kind_starts_at_index" ON "content_items" USING btree ("kind","starts_at");--> statement-breakpoint
CREATE INDEX "content_items_file_id_index" ON "content_items" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "feedback_player_id_index" ON "feedback" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "fault_groups_last_at_index" ON "fault_groups" USING btree ("last_at");--> statement-breakpoint
CREATE INDEX "draws_game_closes_at_index" ON "draws" USING btree ("game","closes_at");--> statement-breakpoint
CREATE INDEX "draws_open" ON "draws" USING btree ("closes_at") WHERE "draws"."status" = 'open';--> statement-breakpoint
CREATE INDEX "game_tickets_player_id_id_index" ON "game_tickets" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "game_tickets_draw_id_id_index" ON "game_tickets" USING btree ("draw_id","id");--> statement-breakpoint
CREATE INDEX "game_tickets_open" ON "game_tickets" USING btree ("draw_id") WHERE "game_tickets"."status" = 'open';--> statement-breakpoint
CREATE UNIQUE INDEX "player_seeds_secret" ON "player_seeds" USING btree ("player_id","state") WHERE "player_seeds"."state" <> 'revealed';--> statement-breakpoint
CREATE INDEX "player_seeds_player_id_id_index" ON "player_seeds" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "messages_player_id_id_index" ON "messages" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "messages_unread" ON "messages" USING btree ("player_id") WHERE "messages"."read_at" is null;--> statement-breakpoint
CREATE INDEX "bank_accounts_player_id_index" ON "bank_accounts" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "identity_checks_player_id_id_index" ON "identity_checks" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "identity_checks_pending" ON "identity_checks" USING btree ("case_id") WHERE "identity_checks"."status" = 'pending';--> statement-breakpoint
CREATE INDEX "payments_created_at_index" ON "payments" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "payments_player_id_id_index" ON "payments" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "payments_check_at_index" ON "payments" USING btree ("check_at") WHERE "payments"."check_at" is not null;--> statement-breakpoint
CREATE INDEX "payments_for_staff" ON "payments" USING btree ("id") WHERE "payments"."status" in ('review', 'held') or "payments"."dispute" is not null or "payments"."status" = 'pending' and "payments"."direction" = 'payout';--> statement-breakpoint
CREATE INDEX "players_person_key_index" ON "players" USING btree ("person_key");--> statement-breakpoint
CREATE INDEX "players_name" ON "players" USING btree (lower("first_name" || ' ' || "last_name") text_pattern_ops);--> statement-breakpoint
CREATE INDEX "players_surname" ON "players" USING btree (lower("last_name") text_pattern_ops);--> statement-breakpoint
CREATE INDEX "sessions_player_id_index" ON "sessions" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "verifications_player_id_index" ON "verifications" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "campaigns_country_ends_at_index" ON "campaigns" USING btree ("country","ends_at");--> statement-breakpoint
CREATE INDEX "helps_owner_id_index" ON "helps" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "rewards_campaign_id_index" ON "rewards" USING btree ("campaign_id");--> statement-breakpoint
CREATE INDEX "rewards_active" ON "rewards" USING btree ("expires_at") WHERE "rewards"."status" = 'active';--> statement-breakpoint
CREATE INDEX "settled_stakes_player_id_settled_at_index" ON "settled_stakes" USING btree ("player_id","settled_at");--> statement-breakpoint
CREATE INDEX "settled_stakes_settled_at_index" ON "settled_stakes" USING btree ("settled_at");--> statement-breakpoint
CREATE UNIQUE INDEX "markets_line" ON "markets" USING btree ("match_id","type",coalesce("line", 0));--> statement-breakpoint
CREATE INDEX "matches_starts_at_id_index" ON "matches" USING btree ("starts_at","id");--> statement-breakpoint
CREATE INDEX "matches_league_id_starts_at_index" ON "matches" USING btree ("league_id","starts_at");--> statement-breakpoint
CREATE INDEX "matches_unfinished" ON "matches" USING btree ("starts_at") WHERE "matches"."status" <> 'finished';--> statement-breakpoint
CREATE INDEX "matches_in_doubt" ON "matches" USING btree ("starts_at") WHERE (proposed_result is not null
  or result->>'kind' in ('played', 'unfinished') and result->'score'->'periods' = '[]');--> statement-breakpoint
CREATE INDEX "matches_home_starts_at_index" ON "matches" USING btree ("home","starts_at");--> statement-breakpoint
CREATE INDEX "matches_away_starts_at_index" ON "matches" USING btree ("away","starts_at");--> statement-breakpoint
CREATE INDEX "player_notes_player_id_index" ON "player_notes" USING btree ("player_id");--> statement-breakpoint
CREATE INDEX "staff_log_subject_id_index" ON "staff_log" USING btree ("subject","id");--> statement-breakpoint
CREATE INDEX "staff_log_by_id_index" ON "staff_log" USING btree ("by","id");--> statement-breakpoint
CREATE UNIQUE INDEX "transfers_house_key" ON "transfers" USING btree ("key") WHERE "transfers"."player_id" is null;--> statement-breakpoint
CREATE INDEX "transfers_player_id_id_index" ON "transfers" USING btree ("player_id","id");--> statement-breakpoint
CREATE INDEX "transfers_player_id_created_at_index" ON "transfers" USING btree ("player_id","created_at");--> statement-breakpoint
CREATE INDEX "sandbox_messages_address_id_index" ON "sandbox_messages" USING btree ("address","id");