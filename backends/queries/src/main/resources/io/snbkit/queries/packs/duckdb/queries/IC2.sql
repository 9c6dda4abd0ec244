WITH newest AS (
  SELECT id
  FROM snb_message
  WHERE creator_id IN (SELECT friend_id FROM snb_knows WHERE person_id = :personId)
    AND creation_date <= :maxDate AND (creation_date <> :maxDate OR :ic2IncludesMaxDate)
  ORDER BY creation_date DESC, id
  LIMIT :limit
)
SELECT p.id, p.first_name, p.last_name, m.id, if(m.content = '', m.image_file, m.content), m.creation_date
FROM newest
JOIN snb_message m ON m.id = newest.id
JOIN snb_person p ON p.id = m.creator_id
ORDER BY m.creation_date DESC, m.id
