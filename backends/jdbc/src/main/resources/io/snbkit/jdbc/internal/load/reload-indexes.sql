-- Building an index after the load is faster than filling it row by row. An index is dropped only if its
-- definition is enough to restore it. Any other index stays in place.
SELECT
  CASE WHEN k.oid IS NULL THEN format('DROP INDEX snb.%I', i.relname)
    ELSE format('ALTER TABLE %s DROP CONSTRAINT %I', name, conname) END,
  CASE WHEN k.oid IS NULL THEN pg_get_indexdef(i.oid)
    ELSE format('ALTER TABLE %s ADD CONSTRAINT %I %s', name, conname, pg_get_constraintdef(k.oid)) END
FROM pg_index
JOIN graph ON graph.oid = indrelid
JOIN pg_class i ON i.oid = indexrelid
LEFT JOIN pg_constraint k ON conindid = i.oid AND conrelid = indrelid
WHERE indisvalid AND NOT indisclustered AND NOT indisreplident
  AND i.reloptions IS NULL AND i.reltablespace = 0 AND current_setting('default_tablespace') = ''
  AND NOT EXISTS (SELECT 1 FROM pg_attribute WHERE attrelid = i.oid AND attstattarget >= 0)
  AND NOT EXISTS (SELECT 1 FROM pg_description WHERE objoid IN (i.oid, k.oid))
  AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE refobjid IN (i.oid, k.oid) AND deptype <> 'i')
ORDER BY i.oid
