-- Returns one row for each direction of the friendship. A direction that is missing gets the date 0.
WITH stored AS (
  SELECT k.creation_date
  FROM (VALUES (:person1Id, :person2Id), (:person2Id, :person1Id)) direction (person_id, friend_id)
  LEFT JOIN snb.knows k USING (person_id, friend_id)
)
SELECT :person1Id, :person2Id, coalesce(creation_date, 0)
FROM stored
WHERE EXISTS (SELECT FROM stored WHERE creation_date IS NOT NULL)
