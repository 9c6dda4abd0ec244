-- Searches as IC13 does.
WITH RECURSIVE reached (side, id, hops) USING KEY (side, id) AS (
  SELECT side, id, 0 FROM (VALUES (1, :person1Id), (2, :person2Id)) start (side, id) SEMI JOIN snb_person USING (id)
  UNION ALL
  SELECT DISTINCT ring.side, k.friend_id, ring.hops + 1
  FROM reached ring
  JOIN snb_knows k ON k.person_id = ring.id
  ANTI JOIN recurring.reached seen ON seen.side = ring.side AND seen.id = k.friend_id
  WHERE (SELECT min(side) < max(side) FROM reached)
    AND (SELECT count(*) = count(DISTINCT id) FROM recurring.reached)
),
-- Every shortest path passes exactly one of these persons.
middle AS (
  SELECT id, min(hops) FILTER (side = 1) AS hops1, min(hops) FILTER (side = 2) AS hops2
  FROM reached
  GROUP BY id
  HAVING count(*) = 2
  QUALIFY rank() OVER (ORDER BY hops1 + hops2, hops1) = 1
),
-- Half a path grows from the middle to each end, so none is a dead end.
half (side, middle_id, id, hops, ids) AS (
  SELECT unnest([1, 2]), id, id, unnest([hops1, hops2]), [id] FROM middle
  UNION ALL
  SELECT half.side, half.middle_id, nearer.id, nearer.hops, list_append(half.ids, nearer.id)
  FROM half
  JOIN snb_knows k ON k.person_id = half.id
  JOIN reached nearer ON nearer.side = half.side AND nearer.id = k.friend_id AND nearer.hops = half.hops - 1
),
path AS (
  SELECT row_number() OVER () AS number, list_reverse(one.ids) || two.ids[2:] AS ids
  FROM half one JOIN half two USING (middle_id)
  WHERE one.side = 1 AND one.hops = 0 AND two.side = 2 AND two.hops = 0
),
step AS (SELECT number, unnest(ids[:-2]) AS a, unnest(ids[2:]) AS b FROM path),
pair AS (
  SELECT least(creator_id, parent_creator_id) AS low, greatest(creator_id, parent_creator_id) AS high,
    sum(if(parent_id = root_id, 1.0, 0.5)) AS weight
  FROM snb_message
  WHERE creator_id IN (SELECT id FROM half) AND parent_creator_id IN (SELECT id FROM half)
  GROUP BY low, high
),
weighed AS (
  SELECT number, sum(weight) AS weight
  FROM step JOIN pair ON low = least(a, b) AND high = greatest(a, b)
  GROUP BY number
)
SELECT ids, coalesce(weight, 0)::DOUBLE AS path_weight
FROM path LEFT JOIN weighed USING (number)
ORDER BY path_weight DESC
