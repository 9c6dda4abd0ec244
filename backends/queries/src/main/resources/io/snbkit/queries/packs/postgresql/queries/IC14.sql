-- Searches as IC13 does. The even rows hold the rings around person 1, and the odd rows person 2's.
WITH RECURSIVE search (hops, ring, ring_before, far_ring, far_ring_before) AS (
  SELECT 0,
    ARRAY(SELECT id FROM snb.person WHERE id = :person1Id), ARRAY[]::bigint[],
    ARRAY(SELECT id FROM snb.person WHERE id = :person2Id), ARRAY[]::bigint[]
  UNION ALL
  SELECT hops + 1, far_ring, far_ring_before,
    ARRAY(SELECT friend_id FROM snb.knows WHERE person_id = ANY (ring) EXCEPT SELECT unnest(ring || ring_before)),
    ring
  FROM search
  WHERE cardinality(far_ring) > 0 AND NOT EXISTS (SELECT unnest(ring) INTERSECT SELECT unnest(far_ring))
),
-- Paths grow outwards from where the searches met, so no path is a dead end.
path (hops_left, ids, weight) AS (
  SELECT hops, ARRAY[middle.id], 0.0
  FROM search CROSS JOIN LATERAL (SELECT unnest(ring) INTERSECT SELECT unnest(far_ring)) middle (id)
  UNION ALL
  SELECT search.hops,
    CASE WHEN search.hops % 2 = 0 THEN step.friend_id || ids ELSE ids || step.friend_id END,
    weight + (
      SELECT coalesce(sum(CASE WHEN reply.parent_is_post THEN 1.0 ELSE 0.5 END), 0)
      FROM (VALUES (step.person_id, step.friend_id), (step.friend_id, step.person_id)) pair (author, addressee)
      JOIN snb.message reply ON reply.creator_id = pair.author AND reply.parent_creator_id = pair.addressee)
  FROM path
  JOIN search ON search.hops = hops_left - 1
  CROSS JOIN LATERAL (
    SELECT person_id, friend_id
    FROM snb.knows
    WHERE person_id = ids[CASE WHEN search.hops % 2 = 0 THEN 1 ELSE cardinality(ids) END]
      AND friend_id = ANY (ring)
    OFFSET 0
  ) step
)
SELECT ids, weight FROM path WHERE hops_left = 0
ORDER BY weight DESC
