WITH newest AS (
  SELECT id, creation_date
  FROM snb_message FORCE INDEX (by_creator)
  WHERE creator_id = :personId
  ORDER BY creation_date DESC, if(:is2LowerIdFirst, id, 0), id DESC
  LIMIT :limit
)
SELECT STRAIGHT_JOIN m.id, if(m.content = '', m.image_file, m.content), m.creation_date, root.id, p.id, p.first_name,
  p.last_name
FROM newest
JOIN snb_message m ON m.id = newest.id
JOIN snb_message root ON root.id = m.root_id
JOIN snb_person p ON p.id = root.creator_id
ORDER BY newest.creation_date DESC, if(:is2LowerIdFirst, newest.id, 0), newest.id DESC
