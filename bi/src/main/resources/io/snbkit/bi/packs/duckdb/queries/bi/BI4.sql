WITH popular AS MATERIALIZED (
  SELECT forum_id FROM forum_popularity WHERE creation_date > :date ORDER BY members DESC, forum_id LIMIT 100
),
written AS (
  SELECT creator_id, count(*) AS messages FROM message WHERE forum_id IN (FROM popular) GROUP BY creator_id
)
SELECT p.id, p.first_name, p.last_name, p.creation_date, coalesce(messages, 0) AS message_count
FROM person p LEFT JOIN written ON written.creator_id = p.id
WHERE p.id IN (SELECT person_id FROM member WHERE forum_id IN (FROM popular))
ORDER BY message_count DESC, p.id
LIMIT 100
