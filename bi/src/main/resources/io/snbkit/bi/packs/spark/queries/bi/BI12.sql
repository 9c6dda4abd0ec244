WITH written AS (
  SELECT creator_id, count(*) AS messages
  FROM message
  WHERE has_content AND creation_date > :startDate AND length < :lengthThreshold
    AND array_contains(:languages, language)
  GROUP BY creator_id
)
SELECT coalesce(messages, 0) AS message_count, count(*) AS person_count
FROM person LEFT JOIN written ON creator_id = id
GROUP BY 1
ORDER BY person_count DESC, message_count DESC
