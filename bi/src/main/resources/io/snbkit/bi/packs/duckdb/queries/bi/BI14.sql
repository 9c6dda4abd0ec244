WITH pair AS MATERIALIZED (
  SELECT one.id AS id1, two.id AS id2, one.city_id, one.city
  FROM knows k
  JOIN person one ON one.id = k.person_id
  JOIN person two ON two.id = k.friend_id
  WHERE one.country = :country1 AND two.country = :country2
),
-- Each kind of interaction scores once, and what it scores depends on who acted.
direction AS (
  SELECT id1, id2, id1 AS actor_id, id2 AS author_id, 4 AS for_reply, 10 AS for_like FROM pair
  UNION ALL
  SELECT id1, id2, id2, id1, 1, 1 FROM pair
),
award (id1, id2, points) AS (
  SELECT id1, id2, for_reply
  FROM direction d SEMI JOIN message m ON m.creator_id = d.actor_id AND m.parent_creator_id = d.author_id
  UNION ALL
  SELECT id1, id2, for_like
  FROM direction d SEMI JOIN likes l ON l.person_id = d.actor_id AND l.author_id = d.author_id
)
SELECT id1, id2, city, coalesce(sum(points), 0)::BIGINT AS score
FROM pair LEFT JOIN award USING (id1, id2)
GROUP BY id1, id2, city_id, city
QUALIFY row_number() OVER (PARTITION BY city_id ORDER BY score DESC, id1, id2) = 1
ORDER BY score DESC, id1, id2
LIMIT 100
