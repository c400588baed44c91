CREATE TABLE "feed_faults" (
	"feed" text NOT NULL,
	"cycle" text NOT NULL,
	"cause" text NOT NULL,
	CONSTRAINT "feed_faults_feed_cycle_pk" PRIMARY KEY("feed","cycle")
);
--> statement-breakpoint
ALTER TABLE "leagues" ADD COLUMN "is_demo" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE "leagues" SET "is_demo" = true WHERE "source" = 'demo';
