WITH tagged AS (SELECT message_id FROM message_tag WHERE tag = :tag)
SELECT reply.tag, count(*) AS replies
FROM message_tag reply
SEMI JOIN tagged parent ON parent.message_id = reply.parent_id
ANTI JOIN tagged own ON own.message_id = reply.message_id
GROUP BY reply.tag
ORDER BY replies DESC, reply.tag
LIMIT 100
