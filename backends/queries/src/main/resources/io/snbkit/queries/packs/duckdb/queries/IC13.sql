-- Searches breadth-first from both ends at once, until the sides meet or one of them runs out.
-- "reached" is the last ring, and "recurring.reached" is everyone so far.
WITH RECURSIVE reached (side, id, hops) USING KEY (side, id) AS (
  SELECT side, id, 0 FROM (VALUES (1, :person1Id), (2, :person2Id)) start (side, id) SEMI JOIN snb_person USING (id)
  UNION ALL
  SELECT DISTINCT ring.side, k.friend_id, ring.hops + 1
  FROM reached ring
  JOIN snb_knows k ON k.person_id = ring.id
  ANTI JOIN recurring.reached seen ON seen.side = ring.side AND seen.id = k.friend_id
  WHERE (SELECT min(side) < max(side) FROM reached)
    AND (SELECT count(*) = count(DISTINCT id) FROM recurring.reached)
)
SELECT coalesce(min(hops), -1)
FROM (SELECT sum(hops)::INTEGER AS hops FROM reached GROUP BY id HAVING count(*) = 2)
