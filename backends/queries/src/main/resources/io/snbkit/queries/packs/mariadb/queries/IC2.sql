WITH newest AS (
  SELECT m.id, m.creation_date
  FROM snb_knows k STRAIGHT_JOIN snb_message m FORCE INDEX (by_creator) ON m.creator_id = k.friend_id
  WHERE k.person_id = :personId
    AND m.creation_date <= :maxDate AND (m.creation_date <> :maxDate OR :ic2IncludesMaxDate)
  ORDER BY m.creation_date DESC, m.id
  LIMIT :limit
)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, m.id, if(m.content = '', m.image_file, m.content), m.creation_date
FROM newest
JOIN snb_message m ON m.id = newest.id
JOIN snb_person p ON p.id = m.creator_id
ORDER BY newest.creation_date DESC, newest.id
