-- Lists the objects that would act on each loaded row, each as a statement that removes the object
-- and a statement that restores it.
SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', name, conname),
  format('ALTER TABLE %s ADD CONSTRAINT %I %s; COMMENT ON CONSTRAINT %2$I ON %1$s IS %4$L',
    name, conname, pg_get_constraintdef(k.oid), obj_description(k.oid, 'pg_constraint'))
FROM pg_constraint k JOIN graph ON graph.oid = conrelid
WHERE contype = 'f'
UNION ALL
SELECT format('ALTER TABLE %s DISABLE %s %I', name, kind, hook),
  format('ALTER TABLE %s ENABLE %s %s %I',
    name, CASE enabled WHEN 'A' THEN 'ALWAYS' WHEN 'R' THEN 'REPLICA' END, kind, hook)
FROM (
  SELECT tgrelid, 'TRIGGER', tgname, tgenabled FROM pg_trigger WHERE NOT tgisinternal
  UNION ALL
  SELECT ev_class, 'RULE', rulename, ev_enabled FROM pg_rewrite
) hooks (table_oid, kind, hook, enabled) JOIN graph ON graph.oid = table_oid
WHERE enabled <> 'D'
UNION ALL
SELECT format('ALTER TABLE %s NO FORCE ROW LEVEL SECURITY', name), format('ALTER TABLE %s FORCE ROW LEVEL SECURITY', name)
FROM graph
WHERE relforcerowsecurity
