WITH newest AS (
  SELECT id, creation_date
  FROM snb_message FORCE INDEX (by_addressee)
  WHERE parent_creator_id = :personId
  ORDER BY creation_date DESC, id
  LIMIT :limit
)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, m.creation_date, m.id, m.content
FROM newest
JOIN snb_message m ON m.id = newest.id
JOIN snb_person p ON p.id = m.creator_id
ORDER BY newest.creation_date DESC, newest.id
