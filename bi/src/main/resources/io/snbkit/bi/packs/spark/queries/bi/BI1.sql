-- A photo is in no group, but counts towards the total. The window sees only the few groups.
WITH summary AS (
  SELECT has_content, year(creation_date) AS year, parent_id IS NOT NULL AS is_comment,
    CASE WHEN length < 40 THEN 0 WHEN length < 80 THEN 1 WHEN length < 160 THEN 2 ELSE 3 END AS category,
    count(*) AS messages, sum(length) AS characters, sum(count(*)) OVER () AS total
  FROM message
  WHERE creation_date < :datetime
  GROUP BY 1, 2, 3, 4
)
SELECT year, is_comment, category, messages, characters / messages, characters, messages / total
FROM summary
WHERE has_content
ORDER BY year DESC, is_comment, category
