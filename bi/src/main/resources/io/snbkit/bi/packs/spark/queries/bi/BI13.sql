-- A zombie has fewer messages than the calendar months that their profile's time touches.
WITH zombie AS (
  SELECT p.id
  FROM person p
  LEFT JOIN message m ON m.creator_id = p.id AND m.creation_date >= p.creation_date AND m.creation_date < :endDate
  WHERE p.country = :country AND p.creation_date < :endDate
  GROUP BY p.id, p.creation_date
  HAVING count(m.id) < 12 * (year(:endDate) - year(p.creation_date)) + month(:endDate) - month(p.creation_date) + 1
),
-- It is the liker who must be older than the end date. The like itself may be later.
received AS (
  SELECT l.author_id AS id, count(liker.id) AS from_zombies, count(*) AS from_all
  FROM likes l
  SEMI JOIN zombie author ON author.id = l.author_id
  SEMI JOIN person p ON p.id = l.person_id AND p.creation_date < :endDate
  LEFT JOIN zombie liker ON liker.id = l.person_id
  GROUP BY l.author_id
)
SELECT id, coalesce(from_zombies, 0), coalesce(from_all, 0), coalesce(from_zombies / from_all, 0) AS score
FROM zombie LEFT JOIN received USING (id)
ORDER BY score DESC, id
LIMIT 100
