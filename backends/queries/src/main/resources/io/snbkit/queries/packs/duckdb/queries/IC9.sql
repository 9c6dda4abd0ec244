WITH newest AS (
  SELECT m.id
  FROM snb_message m SEMI JOIN snb_within_two_hops(:personId) near ON near.id = m.creator_id
  WHERE m.creation_date < :maxDate
  ORDER BY m.creation_date DESC, m.id
  LIMIT :limit
)
SELECT p.id, p.first_name, p.last_name, m.id, if(m.content = '', m.image_file, m.content), m.creation_date
FROM newest
JOIN snb_message m ON m.id = newest.id
JOIN snb_person p ON p.id = m.creator_id
ORDER BY m.creation_date DESC, m.id
