WITH tagged AS (SELECT message_id, creator_id FROM message_tag WHERE tag = :tag),
event AS (
  SELECT creator_id AS id, 0 AS replies, 0 AS likes, 1 AS messages FROM tagged
  UNION ALL
  SELECT parent_creator_id, 1, 0, 0 FROM message SEMI JOIN tagged ON message_id = parent_id
  UNION ALL
  SELECT author_id, 0, 1, 0 FROM likes SEMI JOIN tagged USING (message_id)
)
SELECT id, sum(replies), sum(likes), sum(messages), sum(messages + 2 * replies + 10 * likes) AS score
FROM event
GROUP BY id
ORDER BY score DESC, id
LIMIT 100
