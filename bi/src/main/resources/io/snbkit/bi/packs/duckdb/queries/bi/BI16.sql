WITH poster AS MATERIALIZED (
  SELECT 'A' AS topic, creator_id AS id, count(*) AS messages
  FROM message_tag
  WHERE tag = :tagA AND creation_date >= :dateA AND creation_date < :dateA + INTERVAL 1 DAY
  GROUP BY creator_id
  UNION ALL
  SELECT 'B', creator_id, count(*)
  FROM message_tag
  WHERE tag = :tagB AND creation_date >= :dateB AND creation_date < :dateB + INTERVAL 1 DAY
  GROUP BY creator_id
),
-- A friend counts even if that friend is over the limit too.
circle AS (
  SELECT own.topic, own.id, count(*) AS friends
  FROM poster own
  JOIN knows k ON k.person_id = own.id
  JOIN poster friend ON friend.id = k.friend_id AND friend.topic = own.topic
  GROUP BY own.topic, own.id
)
SELECT id, max(messages) FILTER (topic = 'A') AS count_a, max(messages) FILTER (topic = 'B') AS count_b
FROM poster LEFT JOIN circle USING (topic, id)
WHERE coalesce(friends, 0) <= :maxKnowsLimit
GROUP BY id
HAVING count(*) = 2
ORDER BY count_a + count_b DESC, id
LIMIT 20
