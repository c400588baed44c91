ALTER TABLE "sandbox_payments" ADD COLUMN "account" text;--> statement-breakpoint
ALTER TABLE "sandbox_payments" ADD COLUMN "paid_at" timestamp (3) with time zone;