-- Searches breadth-first from both ends in turn, with one row for each hop. Friendship is mutual,
-- so a ring's neighbours lie in that ring, the one before it or the next: no visited set is needed.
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
)
SELECT coalesce(min(hops), -1)
FROM search
WHERE EXISTS (SELECT unnest(ring) INTERSECT SELECT unnest(far_ring))
