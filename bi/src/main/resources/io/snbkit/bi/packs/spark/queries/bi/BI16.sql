WITH poster AS (
  SELECT topic, creator_id AS id, count(*) AS messages
  FROM (
    SELECT 'A' AS topic, creator_id FROM message_tag
    WHERE tag = :tagA AND creation_date >= :dateA AND creation_date < :dateA + INTERVAL 1 DAY
    UNION ALL
    SELECT 'B', creator_id FROM message_tag
    WHERE tag = :tagB AND creation_date >= :dateB AND creation_date < :dateB + INTERVAL 1 DAY
  )
  GROUP BY topic, creator_id
),
-- A friend counts even if that friend is over the limit too.
circle AS (
  SELECT topic, person_id AS id, count(*) AS friends
  FROM knows JOIN poster ON poster.id = friend_id
  GROUP BY topic, person_id
)
SELECT id, max(messages) FILTER (WHERE topic = 'A') AS count_a, max(messages) FILTER (WHERE topic = 'B') AS count_b
FROM poster LEFT JOIN circle USING (topic, id)
WHERE coalesce(friends, 0) <= :maxKnowsLimit
GROUP BY id
HAVING count(*) = 2
ORDER BY count_a + count_b DESC, id
LIMIT 20
