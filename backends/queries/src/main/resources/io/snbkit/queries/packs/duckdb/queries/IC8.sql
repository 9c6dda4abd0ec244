WITH newest AS (
  SELECT id, creator_id, creation_date, content
  FROM snb_message
  WHERE parent_creator_id = :personId
  ORDER BY creation_date DESC, id
  LIMIT :limit
)
SELECT p.id, p.first_name, p.last_name, newest.creation_date, newest.id, newest.content
FROM newest JOIN snb_person p ON p.id = newest.creator_id
ORDER BY newest.creation_date DESC, newest.id
