-- Lists the objects in which a user keeps data that belongs to the old graph.
SELECT format('the foreign key %I of %s', conname, conrelid::regclass)
FROM pg_constraint
WHERE confrelid IN (SELECT oid FROM graph) AND conrelid NOT IN (SELECT oid FROM graph)
UNION ALL
SELECT format('the child table %s of %s', inhrelid::regclass, name) FROM pg_inherits JOIN graph ON graph.oid = inhparent
UNION ALL
SELECT format('%s, which is not a plain table', name) FROM graph WHERE relkind <> 'r'
ORDER BY 1
