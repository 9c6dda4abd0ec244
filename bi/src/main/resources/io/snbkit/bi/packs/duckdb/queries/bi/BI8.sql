WITH award (person_id, points) AS (
  SELECT person_id, 100 FROM interest WHERE tag = :tag
  UNION ALL
  SELECT creator_id, 1 FROM message_tag WHERE tag = :tag AND creation_date > :startDate AND creation_date < :endDate
),
scored AS MATERIALIZED (SELECT person_id, sum(points)::BIGINT AS score FROM award GROUP BY person_id),
circle AS (
  SELECT k.person_id, sum(friend.score)::BIGINT AS score
  FROM knows k JOIN scored friend ON friend.person_id = k.friend_id
  GROUP BY k.person_id
)
SELECT person_id, scored.score, coalesce(circle.score, 0) AS friends_score
FROM scored LEFT JOIN circle USING (person_id)
ORDER BY scored.score + friends_score DESC, person_id
LIMIT 100
