-- What the load need not make. A key is known by its table and column, since it may have been renamed.
SELECT relname::text FROM graph
UNION ALL
SELECT viewname::text FROM pg_views WHERE schemaname = 'snb'
UNION ALL
SELECT i.relname::text FROM pg_index JOIN graph ON graph.oid = indrelid JOIN pg_class i ON i.oid = indexrelid
UNION ALL
SELECT format('%s ADD %s', relname, substring(pg_get_constraintdef(k.oid) FROM '^PRIMARY KEY|^FOREIGN KEY \(\w+\)'))
FROM pg_constraint k JOIN graph ON graph.oid = conrelid
WHERE contype IN ('p', 'f')
