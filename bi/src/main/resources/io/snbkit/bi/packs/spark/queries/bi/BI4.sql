WITH popular AS (
  SELECT forum_id FROM forum_popularity WHERE creation_date > :date ORDER BY members DESC, forum_id LIMIT 100
),
written AS (
  SELECT creator_id, count(*) AS messages FROM message SEMI JOIN popular USING (forum_id) GROUP BY creator_id
)
SELECT id, first_name, last_name, creation_date, coalesce(messages, 0) AS message_count
FROM person LEFT JOIN written ON creator_id = id
WHERE id IN (SELECT person_id FROM member SEMI JOIN popular USING (forum_id))
ORDER BY message_count DESC, id
LIMIT 100
