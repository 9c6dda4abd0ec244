-- This text precedes each of the other reload queries. Its parameter lists the graph's tables.
WITH graph AS (
  SELECT c.oid, relname, relkind, relforcerowsecurity, format('snb.%I', relname) AS name
  FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
  WHERE nspname = 'snb' AND relname = ANY (string_to_array(?, ','))
)
