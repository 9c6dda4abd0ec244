WITH RECURSIVE newest AS (
  SELECT id, coalesce(nullif(content, ''), image_file) AS text, creation_date, parent_id, creator_id
  FROM snb.message
  WHERE creator_id = :personId
  ORDER BY creation_date DESC, CASE WHEN :is2LowerIdFirst THEN id END, id DESC
  LIMIT :limit
),
ancestor (message_id, id, parent_id, creator_id) AS (
  SELECT id, id, parent_id, creator_id FROM newest
  UNION ALL
  SELECT ancestor.message_id, above.id, above.parent_id, above.creator_id
  FROM ancestor JOIN snb.message above ON above.id = ancestor.parent_id
)
SELECT newest.id, newest.text, newest.creation_date, root.id, p.id, p.first_name, p.last_name
FROM newest
JOIN ancestor root ON root.message_id = newest.id AND root.parent_id IS NULL
JOIN snb.person p ON p.id = root.creator_id
ORDER BY newest.creation_date DESC, CASE WHEN :is2LowerIdFirst THEN newest.id END, newest.id DESC
