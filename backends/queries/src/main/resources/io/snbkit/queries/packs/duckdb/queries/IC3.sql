WITH country AS (
  SELECT id, name = :countryXName AS is_x, name = :countryYName AS is_y
  FROM snb_place
  WHERE type = 'country' AND name IN (:countryXName, :countryYName)
),
visitor AS (
  SELECT m.creator_id AS id, count(*) FILTER (is_x) AS x_count, count(*) FILTER (is_y) AS y_count
  FROM snb_message m JOIN country ON country.id = m.country_id
  WHERE m.creation_date >= :startDate AND m.creation_date < :endDate
  GROUP BY m.creator_id
  HAVING x_count > 0 AND y_count > 0
)
SELECT p.id, p.first_name, p.last_name, x_count, y_count, x_count + y_count AS total
FROM visitor
SEMI JOIN snb_within_two_hops(:personId) near ON near.id = visitor.id
JOIN snb_person p ON p.id = visitor.id
JOIN snb_place city ON city.id = p.city_id
ANTI JOIN country ON country.id = city.part_of_id
ORDER BY total DESC, p.id
LIMIT :limit
