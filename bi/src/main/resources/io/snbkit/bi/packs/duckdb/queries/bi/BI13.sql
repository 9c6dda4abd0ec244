-- date_diff counts the month boundaries in between, so one more is the number of calendar months touched.
WITH zombie AS MATERIALIZED (
  SELECT p.id
  FROM person p
  LEFT JOIN message m ON m.creator_id = p.id AND m.creation_date >= p.creation_date AND m.creation_date < :endDate
  WHERE p.country = :country AND p.creation_date < :endDate
  GROUP BY p.id, p.creation_date
  HAVING count(m.creator_id) < date_diff('month', p.creation_date, :endDate) + 1
),
-- It is the liker who must be older than the end date. The like itself may be later.
received AS (
  SELECT author_id AS id, count(*) FILTER (person_id IN (FROM zombie)) AS from_zombies, count(*) AS from_all
  FROM likes
  WHERE author_id IN (FROM zombie) AND person_id IN (SELECT id FROM person WHERE creation_date < :endDate)
  GROUP BY author_id
)
SELECT id, coalesce(from_zombies, 0), coalesce(from_all, 0), coalesce(from_zombies / from_all, 0) AS score
FROM zombie LEFT JOIN received USING (id)
ORDER BY score DESC, id
LIMIT 100
