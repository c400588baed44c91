-- One player's fault used to fail a whole job of facts. They are now handed out player by player, so each of these
-- jobs starts again. No server runs during a migration, so an active one has lost its worker.
DO $$
BEGIN
  IF to_regclass('pgboss.job') IS NULL THEN RETURN; END IF;
  UPDATE pgboss.job SET state = 'created', retry_count = 0, start_after = now(), started_on = NULL, completed_on = NULL,
    output = NULL
  WHERE name = 'facts-recorded' AND state IN ('retry', 'active', 'failed');
END $$;
