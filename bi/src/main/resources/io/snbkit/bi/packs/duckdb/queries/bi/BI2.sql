WITH used AS (
  SELECT tag_id, count(*) FILTER (creation_date < :date + INTERVAL 100 DAYS) AS early, count(*) - early AS late
  FROM message_tag
  WHERE tag_class = :tagClass AND creation_date >= :date AND creation_date < :date + INTERVAL 200 DAYS
  GROUP BY tag_id
)
SELECT tag.name, coalesce(early, 0) AS count1, coalesce(late, 0) AS count2, abs(count1 - count2) AS diff
FROM tag
JOIN tag_class class ON class.id = tag.class_id
LEFT JOIN used ON used.tag_id = tag.id
WHERE class.name = :tagClass
ORDER BY diff DESC, tag.name
LIMIT 100
