WITH newest AS (
  SELECT id, if(content = '', image_file, content) AS text, creation_date, root_id
  FROM snb_message
  WHERE creator_id = :personId
  ORDER BY creation_date DESC, if(:is2LowerIdFirst, id, 0), id DESC
  LIMIT :limit
)
SELECT newest.id, newest.text, newest.creation_date, root.id, p.id, p.first_name, p.last_name
FROM newest
JOIN snb_message root ON root.id = newest.root_id
JOIN snb_person p ON p.id = root.creator_id
ORDER BY newest.creation_date DESC, if(:is2LowerIdFirst, newest.id, 0), newest.id DESC
