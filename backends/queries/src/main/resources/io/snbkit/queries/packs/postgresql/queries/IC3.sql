WITH x AS (SELECT id FROM snb.place WHERE type = 'country' AND name = :countryXName),
y AS (SELECT id FROM snb.place WHERE type = 'country' AND name = :countryYName),
visitor AS (
  SELECT m.creator_id AS id,
    count(*) FILTER (WHERE m.country_id IN (SELECT id FROM x)) AS x_count,
    count(*) FILTER (WHERE m.country_id IN (SELECT id FROM y)) AS y_count
  FROM snb.message m
  JOIN snb.within_two_hops near ON near.other_id = m.creator_id
  WHERE near.person_id = :personId
    AND m.country_id = ANY (ARRAY(SELECT id FROM x UNION SELECT id FROM y))
    AND m.creation_date >= :startDate
    AND m.creation_date < :startDate + :durationDays * 86400000::bigint
  GROUP BY m.creator_id
)
SELECT p.id, p.first_name, p.last_name, x_count, y_count, x_count + y_count AS total
FROM visitor
JOIN snb.person p ON p.id = visitor.id
JOIN snb.place city ON city.id = p.city_id
WHERE x_count > 0 AND y_count > 0
  AND city.part_of_id NOT IN (SELECT id FROM x) AND city.part_of_id NOT IN (SELECT id FROM y)
ORDER BY total DESC, p.id
LIMIT :limit
