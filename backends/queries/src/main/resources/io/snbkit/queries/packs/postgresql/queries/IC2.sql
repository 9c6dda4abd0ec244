WITH newest AS (
  SELECT m.id, m.creation_date
  FROM snb.knows k
  CROSS JOIN LATERAL (
    SELECT m.id, m.creation_date
    FROM snb.message m
    WHERE m.creator_id = k.friend_id
      AND m.creation_date <= :maxDate AND (m.creation_date <> :maxDate OR :ic2IncludesMaxDate)
    ORDER BY m.creation_date DESC, m.id
    LIMIT :limit
  ) m
  WHERE k.person_id = :personId
  ORDER BY m.creation_date DESC, m.id
  LIMIT :limit
)
SELECT p.id, p.first_name, p.last_name, m.id, coalesce(nullif(m.content, ''), m.image_file), m.creation_date
FROM newest
JOIN snb.message m ON m.id = newest.id
JOIN snb.person p ON p.id = m.creator_id
ORDER BY m.creation_date DESC, m.id
