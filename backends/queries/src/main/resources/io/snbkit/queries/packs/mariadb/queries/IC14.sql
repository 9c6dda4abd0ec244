-- Finds the distance as IC13 does.
WITH RECURSIVE near (side, id, hops) AS (
  SELECT 1, id, 0 FROM snb_person WHERE id = :person1Id
  UNION ALL
  SELECT 2, id, 0 FROM snb_person WHERE id = :person2Id
  UNION ALL
  SELECT side, k.friend_id, hops + 1 FROM near STRAIGHT_JOIN snb_knows k ON k.person_id = near.id WHERE hops < 2
) CYCLE side, id RESTRICT,
far (id, hops) AS (
  SELECT id, 0 FROM snb_person WHERE id = :person1Id AND EXISTS (SELECT 1 FROM snb_knows WHERE person_id = :person2Id)
  UNION ALL
  SELECT k.friend_id, hops + 1 FROM far STRAIGHT_JOIN snb_knows k ON k.person_id = far.id
) CYCLE id RESTRICT,
distance (hops) AS (
  SELECT coalesce(
    (SELECT sum(hops) AS total FROM near GROUP BY id HAVING count(*) = 2 ORDER BY total LIMIT 1),
    (SELECT hops FROM far WHERE id = :person2Id))
),
-- Each end is searched for its half of the distance.
reached (side, id, hops, radius) AS (
  SELECT side, p.id, 0, (hops + side - 1) DIV 2
  FROM distance
  JOIN (SELECT 1 AS side, :person1Id AS id UNION ALL SELECT 2, :person2Id) ends
  JOIN snb_person p ON p.id = ends.id
  WHERE hops IS NOT NULL
  UNION ALL
  SELECT side, k.friend_id, hops + 1, radius
  FROM reached STRAIGHT_JOIN snb_knows k ON k.person_id = reached.id
  WHERE hops < radius
) CYCLE side, id RESTRICT,
-- Paths grow outwards from where the halves meet, first to person 1, so no path is a dead end.
path (first_id, hops1, last_id, hops2, ids, weight) AS (
  SELECT id, sum(if(side = 1, hops, 0)), id, sum(if(side = 2, hops, 0)), CAST(id AS CHAR(16000000)), 0e0
  FROM reached
  GROUP BY id
  HAVING count(*) = 2
  UNION ALL
  SELECT if(side = 1, nearer.id, first_id), hops1 - (side = 1), if(side = 2, nearer.id, last_id), hops2 - (side = 2),
    if(side = 1, concat(nearer.id, ',', ids), concat(ids, ',', nearer.id)),
    weight
      + (SELECT coalesce(sum(if(parent_is_post, 1, 0.5)), 0) FROM snb_message FORCE INDEX (by_addressee)
        WHERE parent_creator_id = k.person_id AND creator_id = k.friend_id)
      + (SELECT coalesce(sum(if(parent_is_post, 1, 0.5)), 0) FROM snb_message FORCE INDEX (by_addressee)
        WHERE parent_creator_id = k.friend_id AND creator_id = k.person_id)
  FROM path
  STRAIGHT_JOIN reached nearer ON side = if(hops1 > 0, 1, 2) AND nearer.hops = if(hops1 > 0, hops1, hops2) - 1
  STRAIGHT_JOIN snb_knows k ON k.person_id = if(hops1 > 0, first_id, last_id) AND k.friend_id = nearer.id
  -- This drops the outermost rings, which are the largest, before they are paired with the paths.
  WHERE nearer.hops < nearer.radius
)
SELECT concat('[', ids, ']'), weight FROM path WHERE hops1 = 0 AND hops2 = 0
ORDER BY weight DESC
