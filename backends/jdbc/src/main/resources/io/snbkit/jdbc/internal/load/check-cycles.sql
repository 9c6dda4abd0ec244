-- Finds the first cycle, if there is one. A query that climbs a thread would never leave a cycle.
WITH RECURSIVE
in_thread (id) AS (
  SELECT id FROM snb.message WHERE parent_is_post
  UNION ALL
  -- OFFSET keeps this an index lookup. A join might read the whole table once for each level.
  SELECT reply.id
  FROM in_thread CROSS JOIN LATERAL (SELECT id FROM snb.message WHERE parent_id = in_thread.id OFFSET 0) reply
),
in_tree (id) AS (
  SELECT id FROM snb.tag_class WHERE parent_id IS NULL
  UNION ALL
  SELECT below.id FROM in_tree JOIN snb.tag_class below ON below.parent_id = in_tree.id
)
SELECT format('the replyOf rows above the comment %s run in a circle', min(id))
FROM (SELECT id FROM snb.message WHERE parent_id IS NOT NULL EXCEPT SELECT id FROM in_thread) lost
HAVING count(*) > 0
UNION ALL
SELECT format('the isSubclassOf rows above the tag class %s run in a circle', min(id))
FROM (SELECT id FROM snb.tag_class EXCEPT SELECT id FROM in_tree) lost
HAVING count(*) > 0
