-- CYCLE keeps only the first row for each person, which makes a search breadth-first. A recursion
-- cannot stop when it has found its goal, so two hops from each end are tried first.
WITH RECURSIVE near (side, id, hops) AS (
  SELECT 1, id, 0 FROM snb_person WHERE id = :person1Id
  UNION ALL
  SELECT 2, id, 0 FROM snb_person WHERE id = :person2Id
  UNION ALL
  SELECT side, k.friend_id, hops + 1 FROM near STRAIGHT_JOIN snb_knows k ON k.person_id = near.id WHERE hops < 2
) CYCLE side, id RESTRICT,
-- This runs only if those do not meet, and visits each friendship at most once.
far (id, hops) AS (
  SELECT id, 0 FROM snb_person WHERE id = :person1Id AND EXISTS (SELECT 1 FROM snb_knows WHERE person_id = :person2Id)
  UNION ALL
  SELECT k.friend_id, hops + 1 FROM far STRAIGHT_JOIN snb_knows k ON k.person_id = far.id
) CYCLE id RESTRICT
SELECT coalesce(
  (SELECT sum(hops) AS total FROM near GROUP BY id HAVING count(*) = 2 ORDER BY total LIMIT 1),
  (SELECT hops FROM far WHERE id = :person2Id),
  -1)
