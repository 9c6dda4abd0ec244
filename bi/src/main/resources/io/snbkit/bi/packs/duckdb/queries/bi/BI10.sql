-- Searches breadth-first, so each person has their shortest distance.
-- "reached" is the last ring, and "recurring.reached" is everyone so far.
WITH RECURSIVE reached (id, hops) USING KEY (id) AS (
  SELECT :personId::BIGINT, 0
  UNION ALL
  SELECT DISTINCT k.friend_id, ring.hops + 1
  FROM reached ring
  JOIN knows k ON k.person_id = ring.id
  ANTI JOIN recurring.reached seen ON seen.id = k.friend_id
  WHERE ring.hops < :maxPathDistance
),
expert AS (
  SELECT id FROM person
  WHERE country = :country AND id IN (SELECT id FROM reached WHERE hops > 0 AND hops >= :minPathDistance)
),
written AS MATERIALIZED (
  SELECT message_id, creator_id, tag, tag_class FROM message_tag WHERE creator_id IN (FROM expert)
)
-- A message with one tag of the class counts under all of its tags.
SELECT creator_id, tag, count(*) AS messages
FROM written
WHERE message_id IN (SELECT message_id FROM written WHERE tag_class = :tagClass)
GROUP BY creator_id, tag
ORDER BY messages DESC, tag, creator_id
LIMIT 100
