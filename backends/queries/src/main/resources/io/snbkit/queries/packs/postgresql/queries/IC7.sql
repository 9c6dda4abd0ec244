WITH latest AS (
  SELECT DISTINCT ON (l.person_id) l.person_id, l.message_id, l.creation_date
  FROM snb.likes l
  WHERE l.message_id = ANY (ARRAY(SELECT id FROM snb.message WHERE creator_id = :personId))
  ORDER BY l.person_id, l.creation_date DESC, l.message_id
),
recent AS (SELECT * FROM latest ORDER BY creation_date DESC, person_id LIMIT :limit)
SELECT p.id, p.first_name, p.last_name, recent.creation_date, m.id, coalesce(nullif(m.content, ''), m.image_file),
  floor((recent.creation_date - m.creation_date) / 60000.0)::integer,
  NOT EXISTS (SELECT 1 FROM snb.knows k WHERE k.person_id = :personId AND k.friend_id = p.id)
FROM recent
JOIN snb.person p ON p.id = recent.person_id
JOIN snb.message m ON m.id = recent.message_id
ORDER BY recent.creation_date DESC, p.id
