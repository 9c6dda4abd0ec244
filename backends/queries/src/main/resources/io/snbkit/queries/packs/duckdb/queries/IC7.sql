WITH recent AS (
  SELECT person_id, max(creation_date) AS creation_date,
    first(message_id ORDER BY creation_date DESC, message_id) AS message_id
  FROM snb_likes
  WHERE message_id IN (SELECT id FROM snb_message WHERE creator_id = :personId)
  GROUP BY person_id
  ORDER BY creation_date DESC, person_id
  LIMIT :limit
)
SELECT p.id, p.first_name, p.last_name, recent.creation_date, m.id, if(m.content = '', m.image_file, m.content),
  floor((recent.creation_date - m.creation_date)::DOUBLE / 60000)::INTEGER,
  p.id NOT IN (SELECT friend_id FROM snb_knows WHERE person_id = :personId)
FROM recent
JOIN snb_person p ON p.id = recent.person_id
JOIN snb_message m ON m.id = recent.message_id
ORDER BY recent.creation_date DESC, p.id
