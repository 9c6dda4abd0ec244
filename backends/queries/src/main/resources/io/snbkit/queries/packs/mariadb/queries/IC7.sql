WITH liked AS (
  SELECT l.person_id, l.message_id, l.creation_date,
    row_number() OVER (PARTITION BY l.person_id ORDER BY l.creation_date DESC, l.message_id) AS place
  FROM snb_message m STRAIGHT_JOIN snb_likes l ON l.message_id = m.id
  WHERE m.creator_id = :personId
),
recent AS (SELECT * FROM liked WHERE place = 1 ORDER BY creation_date DESC, person_id LIMIT :limit)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, recent.creation_date, m.id,
  if(m.content = '', m.image_file, m.content),
  -- A decimal quotient would be rounded to a few places before it is cut.
  CAST(floor((recent.creation_date - m.creation_date) / 60000e0) AS SIGNED),
  k.friend_id IS NULL
FROM recent
JOIN snb_person p ON p.id = recent.person_id
JOIN snb_message m ON m.id = recent.message_id
LEFT JOIN snb_knows k ON k.person_id = :personId AND k.friend_id = p.id
ORDER BY recent.creation_date DESC, recent.person_id
