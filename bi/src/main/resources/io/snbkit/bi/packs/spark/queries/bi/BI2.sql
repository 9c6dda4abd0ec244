WITH used AS (
  SELECT tag_id, count_if(creation_date < :date + INTERVAL 100 DAYS) AS early,
    count_if(creation_date >= :date + INTERVAL 100 DAYS) AS late
  FROM message_tag
  WHERE tag_class = :tagClass AND creation_date >= :date AND creation_date < :date + INTERVAL 200 DAYS
  GROUP BY tag_id
)
SELECT name, coalesce(early, 0), coalesce(late, 0), coalesce(abs(early - late), 0) AS diff
FROM tag LEFT JOIN used ON used.tag_id = tag.id
WHERE tag_class = :tagClass
ORDER BY diff DESC, name
LIMIT 100
