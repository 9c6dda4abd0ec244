-- Each edge points to the higher id, so a triangle is found once.
WITH resident AS (SELECT id FROM person WHERE country = :country),
edge AS (
  SELECT person_id AS low, friend_id AS high
  FROM knows
  SEMI JOIN resident one ON one.id = person_id
  SEMI JOIN resident two ON two.id = friend_id
  WHERE person_id < friend_id AND creation_date BETWEEN :startDate AND :endDate
)
SELECT count(*)
FROM edge ab JOIN edge bc ON bc.low = ab.high SEMI JOIN edge ac ON ac.low = ab.low AND ac.high = bc.high
