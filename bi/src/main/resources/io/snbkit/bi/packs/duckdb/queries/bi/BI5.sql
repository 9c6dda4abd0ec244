WITH tagged AS MATERIALIZED (SELECT message_id, creator_id FROM message_tag WHERE tag = :tag),
event (person_id, kind) AS (
  SELECT creator_id, 'message' FROM tagged
  UNION ALL
  SELECT tagged.creator_id, 'reply' FROM tagged JOIN message reply ON reply.parent_id = tagged.message_id
  UNION ALL
  SELECT tagged.creator_id, 'like' FROM tagged JOIN likes USING (message_id)
)
SELECT person_id, count(*) FILTER (kind = 'reply') AS reply_count, count(*) FILTER (kind = 'like') AS like_count,
  count(*) FILTER (kind = 'message') AS message_count, message_count + 2 * reply_count + 10 * like_count AS score
FROM event
GROUP BY person_id
ORDER BY score DESC, person_id
LIMIT 100
