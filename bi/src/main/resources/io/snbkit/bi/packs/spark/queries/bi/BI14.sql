WITH pair AS (
  SELECT one.id AS id1, two.id AS id2, one.city_id, one.city
  FROM knows k JOIN person one ON one.id = k.person_id JOIN person two ON two.id = k.friend_id
  WHERE one.country = :country1 AND two.country = :country2
),
-- An interaction scores for its actor as the first person, and less for its author as the first person.
award AS (
  SELECT stack(2, creator_id, parent_creator_id, 'replied', 4, parent_creator_id, creator_id, 'got a reply', 1)
    AS (id1, id2, kind, points)
  FROM message
  WHERE parent_id IS NOT NULL
  UNION ALL
  SELECT stack(2, person_id, author_id, 'liked', 10, author_id, person_id, 'got a like', 1) FROM likes
),
-- Each kind scores once.
earned AS (SELECT DISTINCT id1, id2, kind, points FROM award SEMI JOIN pair USING (id1, id2)),
scored AS (
  SELECT id1, id2, city_id, city, coalesce(sum(points), 0) AS score
  FROM pair LEFT JOIN earned USING (id1, id2)
  GROUP BY id1, id2, city_id, city
)
SELECT id1, id2, city, score
FROM (SELECT *, row_number() OVER (PARTITION BY city_id ORDER BY score DESC, id1, id2) AS position FROM scored)
WHERE position = 1
ORDER BY score DESC, id1, id2
LIMIT 100
