WITH scorer AS (
  SELECT id, max(interest) + sum(messages) AS score
  FROM (
    SELECT person_id AS id, 100 AS interest, 0 AS messages FROM interest WHERE tag = :tag
    UNION ALL
    SELECT creator_id, 0, 1 FROM message_tag
    WHERE tag = :tag AND creation_date > :startDate AND creation_date < :endDate
  )
  GROUP BY id
),
circle AS (
  SELECT person_id AS id, sum(score) AS total FROM knows JOIN scorer ON scorer.id = friend_id GROUP BY person_id
)
SELECT id, score, coalesce(total, 0) AS friends_score
FROM scorer LEFT JOIN circle USING (id)
ORDER BY score + friends_score DESC, id
LIMIT 100
