-- Each edge leads to the higher id, so a triangle is found once.
WITH resident AS (SELECT id FROM person WHERE country = :country),
edge AS MATERIALIZED (
  SELECT person_id AS low, friend_id AS high
  FROM knows
  WHERE person_id < friend_id AND creation_date BETWEEN :startDate AND :endDate
    AND person_id IN (FROM resident) AND friend_id IN (FROM resident)
)
SELECT count(*)
FROM edge ab
JOIN edge bc ON bc.low = ab.high
SEMI JOIN edge ac ON ac.low = ab.low AND ac.high = bc.high
