WITH visitor AS (
  SELECT m.creator_id AS id, sum(country.name = :countryXName) AS x_count, sum(country.name = :countryYName) AS y_count
  FROM snb_place country STRAIGHT_JOIN snb_message m FORCE INDEX (by_country) ON m.country_id = country.id
  WHERE country.type = 'country' AND country.name IN (:countryXName, :countryYName)
    AND m.creation_date >= :startDate AND m.creation_date < :endDate
  GROUP BY m.creator_id
  HAVING x_count > 0 AND y_count > 0
)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, x_count, y_count, x_count + y_count AS total
FROM visitor
JOIN snb_person p ON p.id = visitor.id
JOIN snb_place city ON city.id = p.city_id
JOIN snb_place home ON home.id = city.part_of_id
WHERE p.id <> :personId
  AND NOT (home.type = 'country' AND home.name IN (:countryXName, :countryYName))
  AND (EXISTS (SELECT 1 FROM snb_knows WHERE person_id = :personId AND friend_id = p.id)
    OR EXISTS (
      SELECT 1
      FROM snb_knows mine JOIN snb_knows theirs ON theirs.friend_id = mine.friend_id
      WHERE mine.person_id = :personId AND theirs.person_id = p.id))
ORDER BY total DESC, visitor.id
LIMIT :limit
