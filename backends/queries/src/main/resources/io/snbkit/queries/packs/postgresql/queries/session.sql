-- Compiling, replanning and workers cost such short queries more than they save.
-- A setting in the URL stays, and an engine that lacks one of the settings has no row for it.
SELECT set_config(name, wanted, false)
FROM pg_settings JOIN (
  VALUES ('jit', 'off'), ('plan_cache_mode', 'force_generic_plan'),
    ('max_parallel_workers_per_gather', '0'), ('random_page_cost', '1.1')
) ours (name, wanted) USING (name)
WHERE source <> 'client'
