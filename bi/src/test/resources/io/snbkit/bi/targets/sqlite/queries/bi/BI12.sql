WITH written AS (
  SELECT message.creator, count(*) AS messages
  FROM thread JOIN message post ON post.id = root JOIN message ON message.id = thread.id
  WHERE message.created > :startDate AND message.length < :lengthThreshold AND message.content IS NOT NULL
    AND post.language IN (SELECT value FROM json_each(:languages))
  GROUP BY 1)
SELECT coalesce(messages, 0), count(*) FROM person LEFT JOIN written ON creator = id
GROUP BY 1 ORDER BY 2 DESC, 1 DESC;
