-- Lists the objects that the load need not create. A key is identified by its table and column,
-- since a user may have renamed it.
SELECT relname::text FROM graph
UNION ALL
SELECT viewname::text FROM pg_views WHERE schemaname = 'snb'
UNION ALL
SELECT i.relname::text FROM pg_index JOIN graph ON graph.oid = indrelid JOIN pg_class i ON i.oid = indexrelid
UNION ALL
SELECT format('%s ADD %s', relname, substring(pg_get_constraintdef(k.oid) FROM '^PRIMARY KEY|^FOREIGN KEY \(\w+\)'))
FROM pg_constraint k JOIN graph ON graph.oid = conrelid
WHERE contype IN ('p', 'f')
